// What is drawn over the rooms: arrows, the alarm, the knight and the princess.

import { type Board, sourceLinks } from "../element/view.js";
import type { Position } from "../engine/internal.js";
import { type Layout, pixelOf } from "../model/layout.js";
import { clamp } from "../model/state.js";
import { actor } from "./cast.js";
import { ROOMY, sourceColour } from "./cells.js";
import type { Palette } from "./palette.js";
import { BOLD, CENTRED, label, moved, outline, tag } from "./svg.js";

export function arrows(board: Board, layout: Layout, palette: Palette) {
  if (layout.scale < ROOMY) return [];
  const radius = clamp(layout.scale * 0.12, 7.5, 14);

  function arrow(from: Position, to: Position, colour: string, solid: boolean): string {
    const middle = pixelOf(layout, { row: (from.row + to.row) / 2, col: (from.col + to.col) / 2 });
    const degrees = (Math.atan2(to.row - from.row, to.col - from.col) * 180) / Math.PI;
    const disc = tag("circle", {
      r: radius,
      fill: solid ? colour : palette.surface,
      ...outline(colour, 1.5),
    });
    const shaft = tag("path", {
      d: "M-6 0H6M1-5 6 0 1 5",
      transform: `rotate(${degrees}) scale(${(radius / 14).toFixed(2)})`,
      fill: "none",
      ...outline(solid ? palette.surface : colour, 2.4),
    });
    return moved(middle, disc, shaft);
  }

  const { route = [] } = board;
  const routeColour = board.wrongRoute ? palette.danger : palette.route;
  return [
    ...route.slice(1).map((to, index) => arrow(route[index] as Position, to, routeColour, true)),
    ...sourceLinks(board).map(({ from, to, won }) => arrow(from, to, palette[sourceColour(from, to)], won)),
  ];
}

export function alarm(at: Position, layout: Layout, palette: Palette): string {
  const size = clamp(layout.scale * 0.14, 8, 15);
  const offset = layout.scale * (layout.scale < ROOMY ? 0.42 : 0.33);
  const { x, y } = pixelOf(layout, at);
  return moved(
    { x: x - offset, y: y + offset },
    tag("circle", { r: size * 0.68, fill: palette.danger }),
    label("!", { x: 0, y: 0 }, size, { fill: palette.surface, ...BOLD, ...CENTRED }),
  );
}

/** They stand in their rooms' upper corners, clear of the numbers. */
export function people(board: Board, layout: Layout, palette: Palette) {
  const { scale, area, numbers } = layout;
  const size = numbers ? clamp(scale * 0.29, 15, 34) : 20;
  const offset = !numbers ? 0 : scale < ROOMY ? scale * 0.42 : scale * 0.44 - size / 2;
  const corner = (at: Position, side: number) => {
    const { x, y } = pixelOf(layout, at);
    return { x: x + side * offset, y: y - offset };
  };
  const last = { row: area.rows - 1, col: area.cols - 1 };
  return [
    board.layer.kind === "rooms" && actor("princess", corner(last, 1), size, palette),
    board.knight && actor("knight", corner(board.knight, -1), size, palette, board.fallen ? -90 : 0),
  ];
}
