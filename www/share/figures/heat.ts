// A heat map as an image in an SVG, with its lines and its key.

import type { DrawnBoard } from "../../screen/draw-board.js";
import { type HeatKey, paintHeat } from "../../screen/heat.js";
import type { Point } from "../../screen/layout.js";
import { blankCanvas } from "./canvas.js";
import type { FigureStyle } from "./style.js";
import { AT_END, label, outline, stroke, tag } from "./svg.js";
import { widthOf } from "./text.js";

const SWATCH = 14;
const KEY_SIZE = 12;

export function heatMap(
  { palette, shade }: FigureStyle,
  { board, layout: { area }, width, height, strokes }: DrawnBoard,
): string {
  const small = blankCanvas({ width, height });
  paintHeat(small, board, area, { width, height }, shade);
  // Enlarged here, because renderers blur an image that they enlarge themselves.
  const large = blankCanvas({ width: Math.ceil(width * 2), height: Math.ceil(height * 2) });
  large.imageSmoothingEnabled = false;
  large.drawImage(small.canvas, 0, 0, large.canvas.width, large.canvas.height);
  return tag(
    "g",
    { fill: "none" },
    tag("image", { width, height, preserveAspectRatio: "none", "xlink:href": large.canvas.toDataURL() }),
    tag("rect", { width, height, ...outline(palette.line, 1) }),
    strokes.map((each) => stroke(each, palette)),
  );
}

/** What the colours mean, from `start` on. */
export function heatKey(style: FigureStyle, { low, high, ramp }: HeatKey, start: Point): string {
  const { palette } = style;
  const left = start.x + widthOf(style, low, KEY_SIZE) + 5;
  const swatch = { y: start.y - 5, width: SWATCH, height: 10 };
  return tag(
    "g",
    { fill: palette.muted },
    label(low, { x: left - 5, y: start.y }, KEY_SIZE, AT_END),
    ramp.map((colour, index) => tag("rect", { ...swatch, x: left + index * SWATCH, fill: palette[colour] })),
    label(high, { x: left + ramp.length * SWATCH + 5, y: start.y }, KEY_SIZE),
  );
}
