// A board whose rooms are too small for numbers, as pixels. The cost follows the pixels.

import { num, signed } from "../locales/format.js";
import { type Area, HeatPainter } from "../wasm/internal.js";
import type { Size } from "./layout.js";
import { type HeatColour, heatColour, type Shade } from "./palette.js";
import { rangeOf } from "./range.js";
import { type Board, LOOKS, type Look } from "./screen.js";

const RAMPS: Record<Board["holds"], [HeatColour, HeatColour, HeatColour]> = {
  rooms: ["heat-monster", "heat-empty", "heat-potion"],
  values: ["heat-low", "heat-middle", "heat-high"],
};

/** The looks that have one colour, whatever their value. */
export const HEAT_LOOKS: Partial<Record<Look, HeatColour>> = {
  pending: "heat-pending",
  dead: "heat-dead",
  winning: "heat-winning",
  wrong: "heat-wrong",
};

/** The opacity of the looks that take their colour from their value. */
const OPACITIES: Partial<Record<Look, number>> = { filled: 255, ghost: 80 };

export interface HeatKey {
  low: string;
  high: string;
  ramp: readonly HeatColour[];
}

export function heatKey(board: Board): HeatKey {
  const { low, high } = rangeOf(board);
  const write = board.holds === "rooms" ? signed : num;
  return { low: `≤${write(low)}`, high: `≥${write(high)}`, ramp: RAMPS[board.holds] };
}

/** Sizes the canvas and paints one room to a pixel, skipping rooms if they outnumber the pixels of `size`. */
export function paintHeat(
  context: CanvasRenderingContext2D,
  board: Board,
  area: Area,
  size: Size,
  shade: Shade,
): void {
  const width = Math.min(area.cols, Math.ceil(size.width));
  const height = Math.min(area.rows, Math.ceil(size.height));
  const { canvas } = context;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const { values, looks } = board.source.sample(area, height, width);
  const { low, high } = rangeOf(board);
  painters[shade][board.holds] ??= heatPainter(board.holds, shade);
  painters[shade][board.holds]?.paint(context, values, looks, width, low, high);
}

const painters: Record<Shade, Partial<Record<Board["holds"], HeatPainter>>> = { light: {}, dark: {} };

export function heatPainter(holds: Board["holds"], shade: Shade): HeatPainter {
  const colour = (name: HeatColour) => heatColour(name, shade);
  const [low, middle, high] = RAMPS[holds];
  // A table's scale is skewed, since a few cells along the walls need far more than the rest.
  const painter = new HeatPainter(colour(low), colour(middle), colour(high), holds === "values");
  for (const look of LOOKS) {
    const fixed = HEAT_LOOKS[look];
    painter.addLook(fixed && colour(fixed), fixed ? 255 : (OPACITIES[look] ?? 0));
  }
  return painter;
}
