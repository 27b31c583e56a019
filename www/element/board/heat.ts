// A board whose rooms are too small for numbers. Rust paints the pixels.

import { html } from "lit/html.js";
import type { Span } from "../../engine/internal.js";
import { num, signed } from "../../locales/format.js";
import { vars } from "../widgets.js";
import type { Drawn } from "./context.js";

/** Low, middle and high values, for rooms and for a method's cells; then pending, dead and winning. */
const COLOURS = {
  light: {
    rooms: ["c2401a", "f7f3ea", "0b7c80"],
    cells: ["e4e1fa", "7a6fe0", "241b6b"],
    looks: ["d6559b", "d9d4c7", "f2c230"],
  },
  dark: {
    rooms: ["ff8a5c", "24232b", "4fd1c5"],
    cells: ["373357", "7a6fe0", "e9e6ff"],
    looks: ["f08cc0", "131218", "d9a514"],
  },
};

function ramp({ view, board }: Drawn): string[] {
  return COLOURS[view.dark ? "dark" : "light"][board.layer.kind === "rooms" ? "rooms" : "cells"];
}

const painted = new WeakMap<HTMLCanvasElement, string>();

export function heatMap(drawn: Drawn, span: Span) {
  const { view, board, layout } = drawn;
  const { area } = layout;
  view.afterDraw(() => {
    const canvas = view.root.querySelector<HTMLCanvasElement>(`[data-board=${board.id}] canvas`);
    const context = canvas?.getContext("2d");
    const size = {
      width: Math.min(area.cols, Math.ceil(layout.width)),
      height: Math.min(area.rows, Math.ceil(layout.height)),
    };
    const { store } = view;
    const picture = JSON.stringify([
      store.state.revision,
      store.profile.method,
      board.layer,
      area,
      size,
      view.dark,
    ]);
    if (!canvas || !context || painted.get(canvas) === picture) return;
    painted.set(canvas, picture);
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    const colours = [...ramp(drawn), ...COLOURS[view.dark ? "dark" : "light"].looks];
    const bytes = colours.flatMap((hex) =>
      [0, 2, 4].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)).concat(255),
    );
    store.traced.paint(context, board.layer, area, span, Uint8Array.from(bytes));
  });
  return html`<canvas aria-hidden="true"></canvas>`;
}

export function legend(drawn: Drawn, { low, high }: Span) {
  const ends = drawn.board.layer.kind === "rooms" ? [num(low), signed(high)] : [num(low), `${num(high)}+`];
  const stops = ramp(drawn)
    .map((hex) => `#${hex}`)
    .join();
  return html`<span class="legend">${ends[0]}<span class="ramp" ${vars({ stops })}></span>${ends[1]}</span>`;
}
