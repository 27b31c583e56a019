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
import { type GalleryName, galleryDungeon } from "./gallery.js";
import type { Change } from "./history.js";
import { END, type State, WHOLE_DUNGEON } from "./state.js";
import type { Store } from "./store.js";

export function isCurrent({ scene }: Store, grid: Grid): boolean {
  if (!grid || Array.isArray(grid) || grid.rows !== scene.rows || grid.cols !== scene.cols) return false;
  const { cells } = scene.grid();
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
  if (store.state.revision > 0 && isCurrent(store, grid)) return;
  const { problem } = attempt(() => store.scene.load(grid));
  if (problem) return problem;
  store.history.clear();
  store.update({ ...afterChange(store), moves: [], camera: WHOLE_DUNGEON });
}

/** Opens someone else's dungeon. That is not an edit, and Undo brings back the one before. */
export function visitDungeon(store: Store, grid: FlatGrid): void {
  store.history.record(apply(store, { grid }));
  store.update({ ...afterChange(store), moves: [], camera: WHOLE_DUNGEON });
}

/** `amend` folds the change into the one before it, so that a drag is undone as a whole. */
export function setRoom(store: Store, at: Position, value: number, amend = false): Problem | undefined {
  if (value === store.scene.room(at.row, at.col)) return;
  return attempt(() => {
    const reversal = apply(store, { at, value });
    if (!amend) store.history.record(reversal);
    // An empty table could not show what the edit did. An author's excerpt or still picture stays put.
    const { mode, step, range, panels } = store.state;
    announce(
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
    store.history.record(apply(store, { grid: make() }));
    announce(store, also);
  }).problem;
}

/** Starts on another dungeon, from the beginning unless the last one was shown solved. */
export function replaceDungeon(store: Store, make: () => FlatGrid): Problem | undefined {
  const step = store.state.step === END ? END : 0;
  return reshape(store, make, { step, playing: false, moves: [], health: null, camera: WHOLE_DUNGEON });
}

export function openExample(store: Store, example: GalleryName): void {
  replaceDungeon(store, () => galleryDungeon(example));
  store.update({ step: 0, example });
}

export function undo(store: Store): void {
  if (!store.history.canUndo) return;
  store.history.undo((change) => apply(store, change));
  announce(store);
}

export function redo(store: Store): void {
  if (!store.history.canRedo) return;
  store.history.redo((change) => apply(store, change));
  announce(store);
}

/** Makes a change and returns its reversal. */
function apply({ scene }: Store, change: Change): Change {
  if ("grid" in change) {
    const grid = scene.grid();
    scene.load(change.grid);
    return { grid };
  }
  const { at } = change;
  const value = scene.room(at.row, at.col) ?? 0;
  scene.setRoom(at.row, at.col, change.value);
  return { at, value };
}

function announce(store: Store, also?: Partial<State>): void {
  store.update({ ...also, ...afterChange(store) }, { kind: "edit" });
}

function afterChange({ state, scene }: Store): Partial<State> {
  const cursor = {
    row: Math.min(state.cursor.row, scene.rows - 1),
    col: Math.min(state.cursor.col, scene.cols - 1),
  };
  // Answers given for another dungeon no longer count.
  const restart = state.mode === "predict" && { step: 0 };
  return { revision: state.revision + 1, cursor, inspected: null, example: null, ...restart };
}
