// What is printed: a page for each student, and the key.

import { html, nothing } from "lit/html.js";
import { vars } from "../../element/widgets.js";
import type { worksheets } from "../../locales/en/worksheets.js";
import { num, signed } from "../../locales/format.js";
import { samePlace } from "../../screen/grid.js";
import type { Order, Sheet } from "./sheets.js";

type Words = typeof worksheets;

/** In ems, the space for the two grids that is left on both A4 and US Letter. */
const SPACE = { width: 44, height: 43 };
/** In ems, the largest cell to write in, and the largest that is only read. */
const WRITING_CELL = 4;
const READING_CELL = 2;

export function sheetPages(words: Words, order: Order, sheets: readonly Sheet[]) {
  const cell = Math.min(WRITING_CELL, Math.max(cellSize(order, 2), cellSize(order, 1)));
  return sheets.map(
    ({ number, rooms }) => html`<section class="sheet" ${vars({ cell }, "em")}>
      <div class="sheet-head"><h3>${words.sheet(number)}</h3><span class="blank">${words.name}</span></div>
      <p>${words.rules}</p>
      <ol>${words.tasks.map((task) => html`<li>${task}</li>`)}</ol>
      <div class="grids">${grid(order, words.dungeon, rooms.map(signed))}${grid(order, words.table, [])}</div>
      <p class="sheet-foot"><span class="blank">${words.answer}</span><small>${words.set(order)}</small></p>
    </section>`,
  );
}

export function keyPages(words: Words, order: Order, sheets: readonly Sheet[]) {
  const cell = Math.min(READING_CELL, cellSize(order, 2));
  const entries = sheets.map(({ number, rooms, needs, answer, route, hash }) => {
    const moves = route.slice(1).map(({ row }, index) => (row === route[index]?.row ? "→" : "↓"));
    const link = new URL(`./${hash}`, location.href).href;
    return html`<section class="solution">
      <p><b>${words.solution(number, answer)}</b> ${words.route} ${moves.join(" ")}</p>
      <div class="grids">
        ${grid(order, words.dungeon, rooms.map(signed), route)}${grid(order, words.table, needs.map(num), route)}
      </div>
      <a href=${link} target="_blank">${link}</a>
    </section>`;
  });
  return html`<section ${vars({ cell }, "em")}><h3>${words.key(order)}</h3>${entries}</section>`;
}

/** The side of a cell with so many grids abreast. A grid's numbers and title take about a cell more. */
function cellSize({ rows, cols }: Order, abreast: 1 | 2): number {
  return Math.min(SPACE.width / abreast / (cols + 1), (SPACE.height * abreast) / 2 / (rows + 1.5));
}

function grid({ rows, cols }: Order, title: string, texts: readonly string[], route: Sheet["route"] = []) {
  const each = (count: number, draw: (index: number) => unknown) =>
    Array.from({ length: count }, (_, index) => draw(index));
  const cell = (row: number, col: number) =>
    html`<td class=${samePlace(route[row + col], { row, col }) ? "on-route" : nothing}>${texts[row * cols + col]}</td>`;
  return html`<table>
    <caption>${title}</caption>
    <thead><tr><td></td>${each(cols, (col) => html`<th scope="col">${col}</th>`)}</tr></thead>
    <tbody>${each(rows, (row) => html`<tr><th scope="row">${row}</th>${each(cols, (col) => cell(row, col))}</tr>`)}</tbody>
  </table>`;
}
