// The knight's health, room by room.

import { CHART_WIDTH, type Dot, drawChart } from "../../screen/draw-chart.js";
import type { Chart } from "../../screen/screen.js";
import { type Block, gap, line, stacked } from "./block.js";
import type { FigureStyle } from "./style.js";
import { BOLD, escaped, label, outline, stroke, tag } from "./svg.js";
import { wrap } from "./text.js";

const HEIGHT = 190;
const SIZE = 13;
const LARGEST_SCALE = 1.25;

export function paintChart(style: FigureStyle, chart: Chart, width: number): Block {
  const { palette, t } = style;
  const { zero, zeroLine, curves } = drawChart(chart, HEIGHT);
  const dot = ({ x, y, radius, colour, label }: Dot) => [
    tag("circle", { cx: x, cy: y, r: radius, fill: palette[colour] }),
    label && tag("text", { x, y: label.y, "text-anchor": label.anchor }, escaped(label.text)),
  ];
  const dots = curves.flatMap((curve) => curve.dots.map(dot));
  const halo = { ...outline(palette.surface, 3), "paint-order": "stroke" };
  const scale = Math.min(LARGEST_SCALE, width / CHART_WIDTH);
  const plot = tag(
    "g",
    { class: "chart", transform: `scale(${scale.toFixed(3)})`, "font-size": SIZE },
    stroke(zeroLine, palette),
    tag("text", { x: 3, y: zero + 15, fill: palette.danger }, escaped(t.ui.chart.falls)),
    curves.map((curve) => stroke(curve.line, palette)),
    tag("g", { ...BOLD, ...halo }, dots),
  );
  const keys = curves.flatMap(({ name, line: look }) =>
    name ? line(20, [stroke({ ...look, path: "M0 0H22" }, palette), label(name, { x: 28, y: 0 }, SIZE)]) : [],
  );
  const notes = wrap(style, chart.note ?? "", SIZE, width).map((text) =>
    line(20, label(text, { x: 0, y: 0 }, SIZE, { fill: palette.muted })),
  );
  const title = line(22, label(t.ui.chart.title, { x: 0, y: 0 }, 14, BOLD));
  return stacked([gap(12), title, { height: HEIGHT * scale, drawing: plot }, ...keys, ...notes]);
}
