// Painting a heat map in Rust, against the same loop in JavaScript.

import { heatPainter } from "../../www/screen/heat.js";
import { LOOKS } from "../../www/screen/screen.js";
import { Scene } from "../../www/wasm/internal.js";
import { sample } from "./sample.js";
import { race } from "./timing.js";

const SIDE = 1000;
const STEPS = 1024;
const [LOW, HIGH] = [1, 2000];

/** Milliseconds from a half-filled table's samples to the canvas. */
export function heat() {
  const board = { trace: { method: "table", done: SIDE ** 2 / 2 } } as const;
  const whole = { row: 0, col: 0, rows: SIDE, cols: SIDE };
  const { values, looks } = new Scene(sample(SIDE)).sample(board, whole, SIDE, SIDE);
  const painter = heatPainter("values", "light");

  // The rival's colour table is read back from a canvas that has every step of every look.
  const swatches = canvas(STEPS, LOOKS.length);
  const { length } = pixelsOf(swatches);
  const steps = Float64Array.from({ length }, (_, index) => index % STEPS);
  painter.paint(
    swatches,
    steps,
    Uint8Array.from({ length }, (_, index) => index / STEPS),
    STEPS,
    0,
    STEPS - 1,
  );
  const table = pixelsOf(swatches);

  const [ours, rivals] = [canvas(SIDE, SIDE), canvas(SIDE, SIDE)];
  const times = race({
    rust: () => painter.paint(ours, values, looks, SIDE, LOW, HIGH),
    javascript: () => rivals.putImageData(new ImageData(colour(values, looks, table), SIDE), 0, 0),
  });
  const expected = pixelsOf(rivals);
  if (pixelsOf(ours).some((pixel, index) => pixel !== expected[index]))
    throw new Error("The heat maps differ");
  return times;
}

function colour(values: Float64Array, looks: Uint8Array, table: Uint32Array) {
  const pixels = new Uint32Array(looks.length);
  const slope = (STEPS - 1) / (HIGH - LOW);
  for (let index = 0; index < pixels.length; index++) {
    const step = Math.max(0, Math.min(((values[index] as number) - LOW) * slope, STEPS - 1)) | 0;
    pixels[index] = table[(looks[index] as number) * STEPS + step] as number;
  }
  return new Uint8ClampedArray(pixels.buffer);
}

function canvas(width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext(
    "2d",
  ) as CanvasRenderingContext2D;
}

function pixelsOf(context: CanvasRenderingContext2D): Uint32Array {
  return new Uint32Array(context.getImageData(0, 0, context.canvas.width, context.canvas.height).data.buffer);
}
