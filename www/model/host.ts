// What the page around an element supplies. The site supplies more than a tutorial does.

import { type Attempt, attempt, type FlatGrid, readText } from "../wasm/internal.js";
import type { CodeLanguage } from "./listings.js";
import type { Work } from "./work.js";

export type TextReading = Attempt<ReturnType<typeof readText>>;

export interface Host {
  /** It is the playground, which has tabs for the modes, a menu for copying, and the whole window. */
  isSite: boolean;
  /** Reads the text that these parts make up. */
  readText(parts: string[]): Work<TextReading>;
  /** Opens a pasted text if it is a link of ours, and says whether it was. */
  openLink?(text: string): boolean;
  /** Is told the text from which a dungeon has just been taken. */
  onPasted?(text: string): void;
  /** Keeps what is typed into the Paste dialog through a reload. */
  pasteText?: { recall(): string; keep(text: string): void };
  editAndRun?(listing: { language: CodeLanguage; code: string }): void;
  myDungeons?: {
    list: readonly ListedDungeon[];
    open(id: string): void;
    manage(): void;
    /** The id of one that has these very rooms and that this tab may edit. `id` looks at that one alone. */
    withRooms(grid: FlatGrid, id?: string): Work<string | null>;
  };
}

/** One of My dungeons. It goes by its number until the student names it. */
export interface ListedDungeon {
  id: string;
  number: number;
  name: string | null;
  rows: number;
  cols: number;
}

/** Later ids sort after earlier ones. */
export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

export const EMBEDDING_HOST: Host = {
  isSite: false,
  *readText(parts) {
    return attempt(() => readText(parts.join("")));
  },
};
