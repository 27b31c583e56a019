// Actions that change the dungeon. Each returns the problem if Rust refuses, and then changes nothing.

import {
  attempt,
  type FlatGrid,
  type Grid,
  type Position,
  type Problem,
  packed,
  readRoom,
} from "../engine/internal.js";
import { nearestIn, wholeOf } from "../screen/grid.js";
import { WHOLE_DUNGEON } from "../screen/layout.js";
import type { Dungeon } from "./dungeon.js";
import { type GalleryName, galleryDungeon } from "./gallery.js";
import { END, type State } from "./state.js";
import type { Store } from "./store.js";

const NEW_DUNGEON: Partial<State> = { moves: [], reachShown: false, challenge: null, camera: WHOLE_DUNGEON };

export function isSameDungeon(dungeon: Dungeon, grid: Grid): boolean {
  if (!grid || Array.isArray(grid) || grid.rows !== dungeon.rows || grid.cols !== dungeon.cols) return false;
  const { cells } = dungeon.grid();
  return (
    grid.cells instanceof Int32Array &&
    grid.cells.length === cells.length &&
    grid.cells.every((cell, index) => cell === cells[index])
  );
}

/** Sets the dungeon for an author. That is not an edit, and cannot be undone. */
export function setDungeon(store: Store, given: Grid): Problem | undefined {
  const grid = packed(given);
  // A host that binds both ways writes each edit back, which must not cost the reader their undo.
  if (store.state.revision > 0 && isSameDungeon(store.state.dungeon, grid)) return;
  const { problem } = attempt(() => store.editor.load(grid));
  if (problem) return problem;
  store.history.clear();
  store.update({ ...afterChange(store), ...NEW_DUNGEON });
}

/** Opens someone else's dungeon. That is not an edit, and Undo brings back the one before. */
export function visitDungeon(store: Store, grid: FlatGrid): void {
  store.history.record(store.editor.apply({ grid }));
  store.update({ ...afterChange(store), ...NEW_DUNGEON });
}

/** `amend` folds the change into the one before it, so that a drag is undone as a whole. */
export function setRoom(store: Store, at: Position, value: number, amend = false): Problem | undefined {
  if (value === store.state.dungeon.room(at)) return;
  return attempt(() => {
    const reversal = store.editor.apply({ at, value });
    if (!amend) store.history.record(reversal);
    // An empty table could not show what the edit did. An author's excerpt or still picture stays put.
    const { mode, step, range, panels } = store.state;
    publishEdit(
      store,
      mode === "watch" && step === 0 && !range && panels.includes("controls") ? { step: END } : {},
    );
  }).problem;
}

export function typeRoom(store: Store, at: Position, text: string): Problem | undefined {
  const typed = attempt(() => readRoom(text));
  return typed.problem ?? setRoom(store, at, typed.value);
}

/** Changes the dungeon's shape. The step stays where it is. */
export function reshape(store: Store, make: () => FlatGrid, also?: Partial<State>): Problem | undefined {
  return attempt(() => {
    store.history.record(store.editor.apply({ grid: make() }));
    publishEdit(store, also);
  }).problem;
}

/** Starts on another dungeon, from the beginning unless the last one was shown solved. */
export function replaceDungeon(store: Store, make: () => FlatGrid): Problem | undefined {
  const step = store.state.step === END ? END : 0;
  return reshape(store, make, { ...NEW_DUNGEON, step, playing: false, health: null });
}

export function openExample(store: Store, example: GalleryName): void {
  replaceDungeon(store, () => galleryDungeon(example));
  store.update({ step: 0, example });
}

export function undo(store: Store): void {
  if (!store.history.canUndo) return;
  store.history.undo((change) => store.editor.apply(change));
  publishEdit(store, { challenge: null });
}

export function redo(store: Store): void {
  if (!store.history.canRedo) return;
  store.history.redo((change) => store.editor.apply(change));
  publishEdit(store, { challenge: null });
}

function publishEdit(store: Store, also?: Partial<State>): void {
  store.update({ ...also, ...afterChange(store) }, { kind: "edit" });
}

function afterChange({ state, editor }: Store): Partial<State> {
  const dungeon = editor.current;
  return {
    dungeon,
    revision: state.revision + 1,
    cursor: nearestIn(wholeOf(dungeon), state.cursor),
    inspected: null,
    example: null,
    // Answers given for another dungeon no longer count.
    quiz: null,
    ...(state.mode === "predict" && { step: 0 }),
  };
}
