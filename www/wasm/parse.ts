import { orThrow } from "./attempt.js";
import { core } from "./core.js";
import { DungeonError } from "./error.js";
import { nested } from "./grid.js";
import { readText } from "./reader.js";

export interface Reading {
  grid: number[][];
  /** Reasons to show the grid to a person before trusting it. */
  warnings: { code: string; message: string }[];
  /** The other dungeons that the text could mean. */
  alternatives: number[][][];
}

/** Finds the dungeon in text as people write it: code, a judge's input, a table. */
export function parse(text: string): Reading {
  if (typeof text !== "string") throw new DungeonError("not-text", "parse takes a string");
  const { grids, warnings } = orThrow(core, () => readText(text));
  const [grid, ...alternatives] = grids;
  return {
    grid: nested(grid),
    warnings: warnings.map(({ warning, message }) => ({ code: warning.code, message })),
    alternatives: alternatives.map(nested),
  };
}
