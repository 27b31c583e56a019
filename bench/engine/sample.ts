import { type FlatGrid, generate, type Method, methodInfos } from "../../www/engine/internal.js";

/** A square dungeon, the same in every run. Values span the judges' range unless told otherwise. */
export function sample(side: number, low = -1000, high = 1000): FlatGrid {
  return generate(side, side, low, high, 174);
}

export function methods(): Method[] {
  return methodInfos().map(({ method }) => method);
}
