import type { Rows } from "./protocol.js";

/** The time for one dungeon: several times what a binary search in Python takes on 200×200. */
export function allowedMs(grid: Rows | null): number {
  return 3000 + 0.5 * (grid ? roomsIn(grid) : 0);
}

export function roomsIn(grid: Rows): number {
  return grid.length * (grid[0]?.length ?? 0);
}

/** Hooks make a run many times slower, and a full recording takes several seconds. */
export const RECORDING_MS = 30_000;
