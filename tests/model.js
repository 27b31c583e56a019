// The model, the modes and the screen, loaded from source. None of them needs a DOM.

import { importSource } from "../scripts/bundle/esbuild.js";

const FILES = {
  wasm: "internal",
  locales: "messages",
  model:
    "camera clock compare editing history listings navigation playback quiz selectors settings state store typing walk work",
  modes: "index",
  screen: "boards cell-text draw-board formula heat layout range screen",
};

export const model = await importSource(
  ...Object.entries(FILES).flatMap(([folder, names]) =>
    names.split(" ").map((name) => `www/${folder}/${name}.ts`),
  ),
);
await model.core.load();

export const CLASSIC = [
  [-2, -3, 3],
  [-5, -10, 1],
  [10, 30, -5],
];

export function storeWith(grid = CLASSIC, settings = {}) {
  const store = new model.Store();
  model.setDungeon(store, grid);
  for (const [name, value] of Object.entries(settings)) model.applySetting(store, name, value);
  return store;
}

export function screenOf({ state }, language = "en") {
  return model.screenOf(state, model.MESSAGES.get(language));
}

/** A board's values, row after row. */
export function valuesOf({ source }) {
  return source.cells({ row: 0, col: 0, rows: source.rows, cols: source.cols }).map(({ value }) => value);
}
