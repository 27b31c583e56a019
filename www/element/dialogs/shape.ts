// The dialogs that make a dungeon from numbers: resizing, and a random one.

import { guard } from "lit/directives/guard.js";
import { html } from "lit/html.js";
import { prepareDungeon, replaceDungeon, reshape } from "../../model/editing.js";
import { randomSeed } from "../../model/gallery.js";
import type { Store } from "../../model/store.js";
import { building, type Work } from "../../model/work.js";
import { type FlatGrid, type Problem, randomDungeon, worthSolving } from "../../wasm/internal.js";
import type { View } from "../view.js";
import { button, onEnter } from "../widgets.js";
import { closeDialog } from "./frame.js";

/** Only what wasm's 32-bit arguments can carry; Rust applies the real limits. */
const WIDEST = 2 ** 31 - 1;

function field(name: string, label: string, value: unknown, min = -WIDEST) {
  return html`<label>${label}<input type="number" required name=${name} min=${min} max=${WIDEST} value=${value}></label>`;
}

function sideFields({ t, store }: View) {
  return [
    field("rows", t.ui.size.rows, store.state.dungeon.rows, 1),
    field("cols", t.ui.size.cols, store.state.dungeon.cols, 1),
  ];
}

/** Calls `use` with the fields' numbers, in order, unless the browser has a refusal about one. */
function withNumbers(view: View, use: (numbers: number[]) => void) {
  return () => {
    const inputs = [...view.root.querySelectorAll<HTMLInputElement>("dialog input")];
    if (inputs.every((input) => input.reportValidity())) use(inputs.map((input) => input.valueAsNumber));
  };
}

function finish(
  view: View,
  making: Work<FlatGrid>,
  change: (store: Store, grid: FlatGrid) => Problem | undefined,
): void {
  const refuse = (problem: Problem) => view.setUi({ refusal: problem });
  prepareDungeon(view.store, making, (grid) => {
    const problem = change(view.store, grid);
    if (problem) refuse(problem);
    else closeDialog(view.root);
  }).then((problem) => problem && refuse(problem));
}

export function sizeDialog(view: View) {
  const { store, t } = view;
  const words = t.ui.size;
  const { row, col } = store.state.cursor;
  const change = (making: Work<FlatGrid>) => finish(view, making, reshape);
  const resize = withNumbers(view, ([rows = 1, cols = 1]) => change(store.state.dungeon.resized(rows, cols)));
  const insert = (label: string, axis: "rows" | "cols", at: number) =>
    button(label, () => change(store.state.dungeon.spliced(axis, at, 0, 1)));
  const remove = (label: string, axis: "rows" | "cols", at: number) =>
    button(label, () => change(store.state.dungeon.spliced(axis, at, 1, 0)), {
      disabled: store.state.dungeon[axis] === 1,
    });
  return html`
    <div class="fields" @keydown=${onEnter(resize)}>${sideFields(view)}${button(words.resize, resize, { className: "primary" })}</div>
    <p class="note">${words.around({ row, col })}</p>
    <div class="columns">
      ${insert(words.insertAbove, "rows", row)}${insert(words.insertLeft, "cols", col)}
      ${insert(words.insertBelow, "rows", row + 1)}${insert(words.insertRight, "cols", col + 1)}
      ${remove(words.deleteRow, "rows", row)}${remove(words.deleteCol, "cols", col)}
    </div>`;
}

export function randomDialog(view: View) {
  const words = view.t.ui.random;
  function* making(aimed: boolean, [rows = 1, cols = 1, seed = 0, low = 0, high = 0]: number[]) {
    const worthy = aimed ? worthSolving(rows, cols, seed) : undefined;
    return worthy ?? (yield* building(randomDungeon(rows, cols, low, high, seed)));
  }
  const maker = (aimed: boolean) =>
    withNumbers(view, (numbers) => finish(view, making(aimed, numbers), replaceDungeon));
  const [makeAimed, makePlain] = [maker(true), maker(false)];
  return html`
    <div class="fields" @keydown=${onEnter(makeAimed)}>
      ${sideFields(view)}${field("seed", words.seed, guard([], randomSeed), 0)}
      ${button(words.make, makeAimed, { className: "primary" })}
    </div>
    <p class="note">${words.aimed}</p>
    <div class="fields" @keydown=${onEnter(makePlain)}>
      ${field("low", words.low, -9)}${field("high", words.high, 6)}${button(words.plain, makePlain)}
    </div>
    <p class="note">${words.note}</p>`;
}
