// What the page around an element supplies. The site supplies more than a tutorial does.

import { type Attempt, attempt, readText } from "../wasm/internal.js";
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
  editAndRun?(listing: { language: CodeLanguage; code: string }): void;
  ownDungeons?: { entries: readonly OwnEntry[]; open(id: string): void; manage(): void };
}

/** One of the student's own dungeons. It goes by its number until they name it. */
export interface OwnEntry {
  id: string;
  number: number;
  name: string | null;
  rows: number;
  cols: number;
}

export function newEntryId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

export const EMBEDDING_HOST: Host = {
  isSite: false,
  *readText(parts) {
    return attempt(() => readText(parts.join("")));
  },
};
