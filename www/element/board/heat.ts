// A heat map on a canvas, with its lines and its key.

import { html } from "lit/html.js";
import { type HeatKey, paintHeat } from "../../screen/heat.js";
import type { CellSource } from "../../screen/screen.js";
import { cssColour, stroke } from "../paint.js";
import { vars } from "../widgets.js";
import type { BoardView } from "./context.js";

const lastPainted = new WeakMap<HTMLCanvasElement, { source: CellSource; framing: string }>();

export function heatMap(shown: BoardView) {
  shown.view.afterDraw(() => paintCanvas(shown));
  return html`<canvas aria-hidden="true"></canvas><svg class="strokes" aria-hidden="true">${shown.strokes.map(stroke)}</svg>`;
}

function paintCanvas({ view, board, layout: { area }, width, height }: BoardView): void {
  const canvas = view.root.querySelector<HTMLCanvasElement>(`[data-board=${board.id}] canvas`);
  const framing = JSON.stringify([area, width, height, view.shade]);
  const before = canvas && lastPainted.get(canvas);
  if (!canvas || (before?.source === board.source && before.framing === framing)) return;
  lastPainted.set(canvas, { source: board.source, framing });
  const context = canvas.getContext("2d");
  if (context) paintHeat(context, board, area, { width, height }, view.shade);
}

export function heatKeyView({ low, high, ramp }: HeatKey) {
  return html`<span class="heat-key">${low}<span class="ramp" ${vars({ stops: ramp.map(cssColour).join() })}></span>${high}</span>`;
}
