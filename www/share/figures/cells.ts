// Cells and sprites as SVG.

import { ART, ART_GRID, type Sprite } from "../../screen/art.js";
import type { CellMetrics } from "../../screen/cell-text.js";
import type { DrawnBoard } from "../../screen/draw-board.js";
import { pixelOf } from "../../screen/layout.js";
import type { Paint } from "../../screen/paint.js";
import type { Colour, Palette } from "../../screen/palette.js";
import { BOLD, CENTRED, label, moved, outline, tag } from "./svg.js";

const DASHES = { solid: undefined, dashed: "5 4", dotted: "1 2" };

export function cells({ cells, layout, metrics }: DrawnBoard, palette: Palette): string[] {
  return cells.map(({ at, paint, picture, lines }) => {
    const texts = lines.map(({ text, size, y }) => label(text, { x: 0, y }, size));
    const lettering = tag("g", { fill: palette[paint.ink], ...CENTRED, ...(!paint.faint && BOLD) }, texts);
    const cell = tag(
      "g",
      { class: "cell" },
      tile(paint, metrics, palette),
      picture && sprite(picture, palette),
      lettering,
    );
    return moved(pixelOf(layout, at), cell);
  });
}

/** A cell's square, around the origin. */
export function tile(
  { fill, border, hatched }: Paint,
  { scale, seam, rim, radius }: CellMetrics,
  palette: Palette,
): string {
  const thickness = !border ? 0 : border.thin ? 1 : rim;
  const side = scale - 2 * seam - thickness;
  const square = { x: -side / 2, y: -side / 2, width: side, height: side, rx: radius };
  const frame = border && outline(palette[border.colour], thickness, DASHES[border.style]);
  const hatch = hatched ? tag("path", { d: hatching(side - 4), ...outline(palette.tile, 2) }) : "";
  return tag("rect", { ...square, fill: palette[fill], ...frame }) + hatch;
}

/** Diagonals across a square around the origin. */
function hatching(side: number): string {
  const half = Math.floor(side / 2);
  let path = "";
  for (let reach = 2 * half; reach > 0; reach -= 10) {
    path += `M${-half} ${reach - half}l${reach} ${-reach}M${half} ${half - reach}l${-reach} ${reach}`;
  }
  return path;
}

export function sprite({ art, size, turn = 0, colour = "ink", ...middle }: Sprite, palette: Palette): string {
  const drawing = ART[art]
    .replace(/var\(--(.+?)\)/g, (_, name: Colour) => palette[name])
    .replaceAll("currentColor", palette[colour]);
  const transform = `rotate(${turn}) scale(${(size / ART_GRID).toFixed(3)}) translate(${-ART_GRID / 2} ${-ART_GRID / 2})`;
  return moved(middle, tag("g", { class: `sprite ${art}`, transform }, drawing));
}
