import { orThrow } from "./attempt.js";
import * as wasm from "./built/core/bindings.js";
import { core } from "./core.js";
import { DungeonError } from "./error.js";
import { nested } from "./grid.js";

export interface Reading {
  grid: number[][];
  /** Reasons to show the grid to a person before trusting it. */
  warnings: { code: string; message: string }[];
  /** The other dungeons that the text could mean. */
  alternatives: number[][][];
}

/** What Rust reads in a text. It throws a `Problem`. */
export function readText(text: string) {
  // The bindings copy ASCII once. For any other text they go on to a second block of three bytes a character.
  wasm.checkMemory(text.length * (/[\u0080-\uffff]/.test(text) ? 4 : 1));
  return wasm.parse(text);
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
