import { type FlatGrid, type Method, methodInfos, randomDungeon } from "../../www/wasm/internal.js";

/** A square dungeon, the same in every run. Values span the judges' range unless told otherwise. */
export function sample(side: number, low = -1000, high = 1000): FlatGrid {
  const builder = randomDungeon(side, side, low, high, 174);
  while (builder.advance());
  const grid = builder.grid();
  builder.free();
  return grid;
}

export function methods(): Method[] {
  return methodInfos().map(({ method }) => method);
}
