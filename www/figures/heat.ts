// A board whose rooms are too small for numbers: the page's own heat map, with the route over it.

import { html } from "lit/html.js";
import { heatMap, legend } from "../element/board/heat.js";
import type { Board } from "../element/view.js";
import type { Position } from "../engine/internal.js";
import { num, signed } from "../locales/format.js";
import { type Layout, pixelOf } from "../model/layout.js";
import { blankCanvas } from "./canvas.js";
import { widthOf } from "./lettering.js";
import type { Studio } from "./studio.js";
import { AT_END, label, outline, type Point, tag } from "./svg.js";

const SWATCH = 14;
const LEGEND_SIZE = 12;

export function heat(studio: Studio, board: Board, layout: Layout): string {
  const { width, height } = layout;
  const span = studio.store.span(board.extremes ?? board.layer);
  const map = heatMap({ view: studio, board, layout }, span);
  const painted = studio.develop(html`<div data-board=${board.id}>${map}</div>`).querySelector("canvas");
  // Enlarged here, because renderers blur an image that they enlarge themselves.
  const enlarged = blankCanvas({ width: Math.ceil(width * 2), height: Math.ceil(height * 2) });
  enlarged.imageSmoothingEnabled = false;
  enlarged.drawImage(painted as HTMLCanvasElement, 0, 0, enlarged.canvas.width, enlarged.canvas.height);
  return tag(
    "g",
    { fill: "none" },
    tag("image", { width, height, preserveAspectRatio: "none", "xlink:href": enlarged.canvas.toDataURL() }),
    tag("rect", { width, height, ...outline(studio.palette.line, 1) }),
    routeLine(board, layout),
    board.current && ring(board.current, layout, studio.palette.ink),
    board.alarm && ring(board.alarm, layout, studio.palette.danger),
  );
}

/** Its colours are the same in both themes, since it lies on the map and not on the page. */
function routeLine({ route = [], wrongRoute }: Board, layout: Layout): string {
  if (route.length < 2) return "";
  const roomsPerPoint = Math.ceil(2 / layout.scale);
  const points = route
    .flatMap((at, index) => (index % roomsPerPoint && index < route.length - 1 ? [] : [pixelOf(layout, at)]))
    .map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`)
    .join(" ");
  const line = wrongRoute ? outline("#ff8a80", 2.5, "6 3") : outline("#ffd24d", 2.5);
  return tag("polyline", { points, ...outline("#22212a", 5) }) + tag("polyline", { points, ...line });
}

function ring(at: Position, layout: Layout, colour: string): string {
  const { x, y } = pixelOf(layout, at);
  return tag("circle", { cx: x, cy: y, r: Math.max(6, layout.scale * 0.7), ...outline(colour, 2.5) });
}

/** What the colours mean, ending at `end`. */
export function heatLegend(studio: Studio, board: Board, layout: Layout, end: Point): string {
  // The ends of the scale are values of the finished table.
  if (board.layer.kind === "quiz") return "";
  const span = studio.store.span(board.extremes ?? board.layer);
  const ramp = studio.develop(legend({ view: studio, board, layout }, span)).querySelector(".ramp");
  const stops = (ramp as HTMLElement).style.getPropertyValue("--stops").split(",");
  const lowest = num(span.low);
  const highest = board.layer.kind === "rooms" ? signed(span.high) : `${num(span.high)}+`;
  const left = end.x - widthOf(studio, highest, LEGEND_SIZE) - 4 - stops.length * SWATCH;
  const swatch = { y: end.y - 5, width: SWATCH, height: 10 };
  return tag(
    "g",
    { fill: studio.palette.muted, ...AT_END },
    label(lowest, { x: left - 5, y: end.y }, LEGEND_SIZE),
    stops.map((fill, index) => tag("rect", { ...swatch, x: left + index * SWATCH, fill })),
    label(highest, end, LEGEND_SIZE),
  );
}
