// The other loops that run once a room or once a pixel.

import { parse } from "../../www/wasm/index.js";
import { nested, Scene } from "../../www/wasm/internal.js";
import { sample } from "./sample.js";
import { race } from "./timing.js";

const SIDE = 1000;

/** Milliseconds for each. */
export function chores() {
  const grid = sample(SIDE);
  const [text, scene] = [JSON.stringify(nested(grid)), new Scene(grid)];
  const corner = (side: number) => ({ row: 0, col: 0, rows: side, cols: side });
  // A scene keeps its last flood, so each needs a new start health.
  let health = scene.minHealth();
  return race({
    parse: () => parse(text),
    sample: () => scene.sample({ trace: { method: "table", done: SIDE * SIDE } }, corner(SIDE), SIDE, SIDE),
    flood: () => scene.cells({ reach: { health: health++ } }, corner(1)),
  });
}
