// What the student typed into My table. Each tab keeps its own, across reloads.

import { tabStorage } from "../storage/web-storage.js";

export interface TableText {
  /** `null` follows the playground's dungeon. */
  dungeon: string | null;
  table: string;
}

const KEY = "dungeon-dp:table";
const VERSION = 1;

export function recallTableText(): TableText {
  const { v, dungeon, table } = tabStorage.read(KEY);
  if (v !== VERSION || typeof table !== "string") return { dungeon: null, table: "" };
  return { dungeon: typeof dungeon === "string" ? dungeon : null, table };
}

/** Returns whether it was kept. */
export function rememberTableText(text: TableText): boolean {
  return !tabStorage.write(KEY, { v: VERSION, ...text });
}
