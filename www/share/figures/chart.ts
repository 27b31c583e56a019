// The knight's health, room by room.

import { CHART_WIDTH, type Dot, drawChart } from "../../screen/draw-chart.js";
import type { Chart, Curve } from "../../screen/screen.js";
import { type Block, gap, line, stacked } from "./block.js";
import type { FigureStyle } from "./style.js";
import { BOLD, escaped, label, outline, tag } from "./svg.js";
import { wrap } from "./text.js";

const HEIGHT = 190;
const SIZE = 13;
const LARGEST_SCALE = 1.25;

export function paintChart(style: FigureStyle, chart: Chart, width: number): Block {
  const { palette, t } = style;
  const { zero, curves } = drawChart(chart, HEIGHT);
  const colourOf = ({ wrong }: Curve) => (wrong ? palette.danger : palette.route);
  const strokeOf = (curve: Curve) => outline(colourOf(curve), 2.5, curve.wrong ? "7 4" : undefined);
  const dot = (curve: Curve, { x, y, lowest, label }: Dot) => [
    tag("circle", { cx: x, cy: y, r: lowest ? 5.5 : 4, fill: lowest ? palette.danger : colourOf(curve) }),
    label && tag("text", { x, y: label.y, "text-anchor": label.anchor }, escaped(label.text)),
  ];
  const halo = { ...outline(palette.surface, 3), "paint-order": "stroke" };
  const scale = Math.min(LARGEST_SCALE, width / CHART_WIDTH);
  const plot = tag(
    "g",
    { class: "chart", transform: `scale(${scale.toFixed(3)})`, "font-size": SIZE },
    tag("path", { d: `M0 ${zero.toFixed(1)}H${CHART_WIDTH}`, ...outline(palette.danger, 1, "4 4") }),
    tag("text", { x: 3, y: zero + 15, fill: palette.danger }, escaped(t.ui.chart.falls)),
    curves.map(({ curve, points }) => {
      const path = points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
      return tag("polyline", { points: path, fill: "none", ...strokeOf(curve) });
    }),
    tag(
      "g",
      { ...BOLD, ...halo },
      curves.map(({ curve, dots }) => dots.map((each) => dot(curve, each))),
    ),
  );
  const keys = chart.curves
    .filter(({ name }) => name)
    .map((curve) =>
      line(20, [
        tag("path", { d: "M0 0H22", ...strokeOf(curve) }),
        label(curve.name ?? "", { x: 28, y: 0 }, SIZE),
      ]),
    );
  const notes = wrap(style, chart.note ?? "", SIZE, width).map((text) =>
    line(20, label(text, { x: 0, y: 0 }, SIZE, { fill: palette.muted })),
  );
  const title = line(22, label(t.ui.chart.title, { x: 0, y: 0 }, 14, BOLD));
  return stacked([gap(12), title, { height: HEIGHT * scale, drawing: plot }, ...keys, ...notes]);
}
