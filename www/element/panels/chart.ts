// The knight's health, room by room.

import { html, nothing, svg } from "lit/html.js";
import { shows } from "../../model/selectors.js";
import { CHART_WIDTH, type Dot, drawChart, MOST_LABELLED } from "../../screen/draw-chart.js";
import type { Chart, Curve } from "../../screen/screen.js";
import { tryLessButton } from "../controls/watch.js";
import { cssColour, stroke } from "../paint.js";
import type { View } from "../view.js";
import { classes } from "../widgets.js";

export function chart(view: View, chart: Chart) {
  const { state } = view.store;
  const words = view.t.ui.chart;
  const height = state.mode === "watch" && shows(state, "code") ? 150 : 230;
  const { zero, zeroLine, curves } = drawChart(chart, height);
  const key = ({ name, wrong }: Curve) =>
    name ? html`<span class=${classes("key", wrong && "wrong-route")}>${name}</span>` : nothing;
  return html`
    <b>${words.title}</b>
    <svg viewBox="0 0 ${CHART_WIDTH} ${height}" role="img" aria-label="${words.title}: ${chart.curves.map(described).join("; ")}">
      ${stroke(zeroLine)}<text class="zero" y=${zero + 15}>${words.falls}</text>
      ${curves.map(({ line, dots }) => [stroke(line), dots.map(dot)])}
    </svg>
    <div class="footer">
      ${chart.curves.map(key)}
      ${chart.note ? html`<span class="note">${chart.note}</span>` : nothing}
      ${tryLessButton(view)}
    </div>`;
}

function dot({ x, y, radius, colour, label }: Dot) {
  const text = label && svg`<text x=${x} y=${label.y} text-anchor=${label.anchor}>${label.text}</text>`;
  return svg`<circle cx=${x} cy=${y} r=${radius} fill=${cssColour(colour)}/>${text}`;
}

function described({ name = "", health, drawn }: Curve): string {
  const told = drawn > MOST_LABELLED ? [health[0], "…", health[drawn - 1]] : health.slice(0, drawn);
  return `${name} ${told.join(", ")}`;
}
