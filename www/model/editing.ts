// Actions that change the dungeon. Each returns the problem if Rust refuses, and then changes nothing.
//
// An example, a link or a random dungeon is a visit. Editing a visit, or pasting, begins a new entry among
// the student's own, which the site saves.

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
import type { Change, Dungeon } from "./dungeon.js";
import { type GalleryName, galleryDungeon } from "./gallery.js";
import type { Reversal } from "./history.js";
import { newEntryId } from "./host.js";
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

/** Sets the dungeon for an author. */
export function setDungeon(store: Store, given: Grid): Problem | undefined {
  const grid = packed(given);
  // A host that binds both ways writes each edit back, which must not cost the reader their undo.
  if (store.state.revision > 0 && isSameDungeon(store.state.dungeon, grid)) return;
  return startWith(store, grid, null);
}

/** That is not an edit, and cannot be undone. */
export function startWith(store: Store, grid: Grid, entry: string | null): Problem | undefined {
  const { problem } = attempt(() => store.editor.load(grid));
  if (problem) return problem;
  store.history.clear();
  store.update({ ...afterChange(store), ...NEW_DUNGEON, entry });
}

/** Opens a link's dungeon or a saved one. That is not an edit, and Undo brings back the one before. */
export function openDungeon(store: Store, grid: FlatGrid, entry: string | null): Problem | undefined {
  return attempt(() => {
    record(store, { grid });
    store.update({ ...afterChange(store), ...NEW_DUNGEON, entry, opened: store.state.opened + 1 });
  }).problem;
}

/** `amend` folds the change into the one before it, so that a drag is undone as a whole. */
export function setRoom(store: Store, at: Position, value: number, amend = false): Problem | undefined {
  const { dungeon, mode, step, range, panels } = store.state;
  if (value === dungeon.room(at)) return;
  return attempt(() => {
    if (amend) store.editor.apply({ at, value });
    else record(store, { at, value });
    // An empty table could not show what the edit did. An author's excerpt or still picture stays put.
    const showsNothing = mode === "watch" && step === 0 && !range && panels.includes("controls");
    publishEdit(store, showsNothing ? { step: END } : {});
  }).problem;
}

export function typeRoom(store: Store, at: Position, text: string): Problem | undefined {
  const typed = attempt(() => readRoom(text));
  return typed.problem ?? setRoom(store, at, typed.value);
}

/** Changes the dungeon's shape. The step stays where it is. */
export function reshape(store: Store, make: () => FlatGrid, also?: Partial<State>): Problem | undefined {
  return attempt(() => {
    record(store, { grid: make() });
    publishEdit(store, also);
  }).problem;
}

/** Visits another dungeon, from the beginning unless the last one was shown solved. */
export function replaceDungeon(
  store: Store,
  make: () => FlatGrid,
  entry: string | null = null,
): Problem | undefined {
  const { step, opened } = store.state;
  const fresh = { step: step === END ? END : 0, playing: false, health: null };
  return reshape(store, make, { ...NEW_DUNGEON, ...fresh, entry, opened: opened + 1 });
}

export function pasteDungeon(store: Store, grid: FlatGrid): void {
  replaceDungeon(store, () => grid, newEntryId());
}

export function openExample(store: Store, example: GalleryName): void {
  replaceDungeon(store, () => galleryDungeon(example));
  store.update({ step: 0, example });
}

/** The dungeon on screen is no longer among the student's own. */
export function leaveEntry(store: Store): void {
  store.update({ entry: null });
}

export function undo(store: Store): void {
  travel(
    store,
    store.history.undo((reversal) => reverse(store, reversal)),
  );
}

export function redo(store: Store): void {
  travel(
    store,
    store.history.redo((reversal) => reverse(store, reversal)),
  );
}

function travel(store: Store, to: Reversal | undefined): void {
  if (to) publishEdit(store, { entry: to.entry, challenge: null });
}

function reverse(store: Store, { change }: Pick<Reversal, "change">): Reversal {
  return { change: store.editor.apply(change), entry: store.state.entry };
}

function record(store: Store, change: Change): void {
  store.history.record(reverse(store, { change }));
}

function publishEdit(store: Store, also?: Partial<State>): void {
  store.update(
    { entry: store.state.entry ?? newEntryId(), ...also, ...afterChange(store) },
    { kind: "edit" },
  );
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
