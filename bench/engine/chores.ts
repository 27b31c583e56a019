// The other loops that run once a room or once a pixel.

import { parse } from "../../www/engine/index.js";
import { type Layer, nested, Scene } from "../../www/engine/internal.js";
import { sample } from "./sample.js";
import { race } from "./timing.js";

const SIDE = 1000;

/** Milliseconds for each. */
export function chores() {
  const grid = sample(SIDE);
  const [text, scene] = [JSON.stringify(nested(grid)), new Scene(grid)];
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const colours = Uint8Array.from({ length: 6 * 4 }, (_, index) => index * 10);
  const finished: Layer = { kind: "trace", amount: SIDE * SIDE };
  const corner = (side: number) => ({ row: 0, col: 0, rows: side, cols: side });
  // A scene keeps its last flood, so each needs a new start health.
  let start = scene.minHealth();
  return race({
    parse: () => parse(text),
    paint: () => scene.paint(context, finished, corner(SIDE), scene.span(finished), colours),
    flood: () => scene.cells({ kind: "reach", amount: start++ }, corner(1)),
  });
}
