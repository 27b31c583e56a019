// What the student typed into My table. Each tab keeps its own, across reloads.

export interface TableText {
  /** `null` follows the playground's dungeon. */
  dungeon: string | null;
  table: string;
}

const KEY = "dungeon-dp:table";
const VERSION = 1;

export function recallTableText(): TableText {
  try {
    const { v, dungeon, table } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    if (v === VERSION && typeof table === "string")
      return { dungeon: typeof dungeon === "string" ? dungeon : null, table };
  } catch {
    // Blocked storage holds nothing.
  }
  return { dungeon: null, table: "" };
}

/** Returns whether it was kept. */
export function rememberTableText(text: TableText): boolean {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ v: VERSION, ...text }));
    return true;
  } catch {
    return false;
  }
}
