// The knight's health, room by room.

import { html, nothing, svg } from "lit/html.js";
import { shows } from "../../model/selectors.js";
import { CHART_WIDTH, type Dot, drawChart, MOST_LABELLED } from "../../screen/draw-chart.js";
import type { Chart, Curve } from "../../screen/screen.js";
import { tryLessButton } from "../controls/watch.js";
import type { View } from "../view.js";
import { classes } from "../widgets.js";

export function chart(view: View, chart: Chart) {
  const { state } = view.store;
  const words = view.t.ui.chart;
  const height = state.mode === "watch" && shows(state, "code") ? 150 : 230;
  const { zero, curves } = drawChart(chart, height);
  const lines = curves.map(
    ({ curve, points, dots }) => svg`<g class=${classes("curve", curve.wrong && "wrong-route")}>
      <polyline points=${points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ")}/>${dots.map(dot)}</g>`,
  );
  const key = ({ name, wrong }: Curve) =>
    name ? html`<span class=${classes("key", wrong && "wrong-route")}>${name}</span>` : nothing;
  return html`
    <b>${words.title}</b>
    <svg viewBox="0 0 ${CHART_WIDTH} ${height}" role="img" aria-label="${words.title}: ${chart.curves.map(described).join("; ")}">
      <path class="zero" d="M0 ${zero}H${CHART_WIDTH}"/><text class="zero" y=${zero + 15}>${words.falls}</text>
      ${lines}
    </svg>
    <div class="footer">
      ${chart.curves.map(key)}
      ${chart.note ? html`<span class="note">${chart.note}</span>` : nothing}
      ${tryLessButton(view)}
    </div>`;
}

function dot({ x, y, lowest, label }: Dot) {
  const text = label && svg`<text x=${x} y=${label.y} text-anchor=${label.anchor}>${label.text}</text>`;
  return svg`<circle class=${lowest ? "worst" : ""} cx=${x} cy=${y} r=${lowest ? 5.5 : 4}/>${text}`;
}

function described({ name = "", health, drawn }: Curve): string {
  const told = drawn > MOST_LABELLED ? [health[0], "…", health[drawn - 1]] : health.slice(0, drawn);
  return `${name} ${told.join(", ")}`;
}
