// What is drawn over the rooms: arrows, the route, the knight and the princess.

import { keyed } from "lit/directives/keyed.js";
import { html, nothing, svg } from "lit/html.js";
import type { Position } from "../../engine/internal.js";
import { num } from "../../locales/format.js";
import { neighbourTone } from "../../model/formula.js";
import { inArea, type Layout, pixelOf } from "../../model/layout.js";
import { CAST, icon, picture } from "../art.js";
import { sourceLinks } from "../view.js";
import { classes, vars } from "../widgets.js";
import type { Drawn } from "./context.js";

export function overlay(drawn: Drawn) {
  const { view, board, layout } = drawn;
  const { rows, cols } = view.store.scene;
  const person = (name: "knight" | "princess", at: Position | undefined, look = "") =>
    at && inArea(layout.area, at)
      ? html`<div class="person ${name} ${look}" ${placed(layout, at)}>${picture(CAST[name], "")}</div>`
      : nothing;
  return html`<div class="overlay" aria-hidden="true">
    ${layout.numbers ? [routeArrows(drawn), sourceArrows(drawn), traveller(drawn)] : heatMarks(drawn)}
    ${person("princess", board.layer.kind === "rooms" ? { row: rows - 1, col: cols - 1 } : undefined)}
    ${person("knight", board.knight, board.fallen ? "fallen" : "")}
  </div>`;
}

function placed(layout: Layout, at: Position, more: Record<string, string> = {}) {
  const { x, y } = pixelOf(layout, at);
  return vars({ x: `${x}px`, y: `${y}px`, ...more });
}

function arrow(layout: Layout, from: Position, to: Position, look: string) {
  if (!inArea(layout.area, from) || !inArea(layout.area, to)) return nothing;
  const middle = { row: (from.row + to.row) / 2, col: (from.col + to.col) / 2 };
  const turn = `${Math.atan2(to.row - from.row, to.col - from.col)}rad`;
  return html`<div class=${classes("arrow", look, from.row === to.row && "sideways")} ${placed(layout, middle, { turn })}>${icon("arrow")}</div>`;
}

/** The part of the route that can be in view: its rooms lie one on each diagonal. */
function routeInView({ board, layout: { area } }: Drawn): readonly Position[] {
  const first = area.row + area.col;
  return board.route?.slice(first, first + area.rows + area.cols - 1) ?? [];
}

function routeArrows(drawn: Drawn) {
  const route = routeInView(drawn);
  return route.slice(1).map((to, index) => arrow(drawn.layout, route[index] as Position, to, "route"));
}

function sourceArrows({ board, layout }: Drawn) {
  return sourceLinks(board).map(({ from, to, won }) =>
    arrow(layout, from, to, classes(neighbourTone(from, to), won && "won")),
  );
}

/** The winning neighbour's value slides into the cell that it decides. */
function traveller({ view, board, layout }: Drawn) {
  const { current, layer } = board;
  const from = board.sources?.find(({ won }) => won)?.at;
  if (!current || !from || !inArea(layout.area, from) || layer.kind === "rooms" || view.store.state.inspected)
    return nothing;
  const value = view.store.traced.cells(layer, { ...from, rows: 1, cols: 1 })[0]?.value ?? null;
  if (value === null) return nothing;
  const by = {
    dx: `${(current.col - from.col) * layout.scale}px`,
    dy: `${(current.row - from.row) * layout.scale}px`,
  };
  return keyed(
    layer.amount,
    html`<div class="traveller ${neighbourTone(from, current)}" ${placed(layout, from, by)}>${num(value)}</div>`,
  );
}

function heatMarks(drawn: Drawn) {
  const { board, layout } = drawn;
  const route = routeInView(drawn);
  // About a point every two pixels, however long the route.
  const stride = Math.ceil(2 / layout.scale);
  const points = route
    .filter((_, index) => index % stride === 0 || index === route.length - 1)
    .map((at) => Object.values(pixelOf(layout, at)).map(Math.round))
    .join(" ");
  const mark = (at: Position | null | undefined, look: string) => {
    if (!at || !inArea(layout.area, at)) return nothing;
    const { x, y } = pixelOf(layout, at);
    const front = look === "front" ? `M0 ${y}H${layout.width}M${x} 0V${layout.height}` : "";
    return svg`<g class=${look}><path d=${front}/><circle cx=${x} cy=${y} r=${Math.max(6, layout.scale * 0.7)}/></g>`;
  };
  return html`<svg class="marks">
    <polyline class="halo" points=${points}/><polyline class="line" points=${points}/>
    ${mark(board.current, "front")}${mark(board.alarm, "worst")}
  </svg>`;
}
