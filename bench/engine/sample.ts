import { type FlatGrid, generate } from "../../www/engine/internal.js";

/** A square dungeon, the same in every run. Values span the judges' range unless told otherwise. */
export function sample(side: number, magnitude = 1000): FlatGrid {
  return generate(side, side, -magnitude, magnitude, 174);
}
