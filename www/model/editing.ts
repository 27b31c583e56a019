// Actions that change the dungeon. Each returns the problem if Rust refuses, and then changes nothing.
//
// An example, a link or a random dungeon is a visit. Editing a visit, or pasting, begins a new entry among
// the student's own, which the site saves.

import { nearestIn, wholeOf } from "../screen/grid.js";
import { WHOLE_DUNGEON } from "../screen/layout.js";
import {
  attempt,
  type FlatGrid,
  type Grid,
  type Position,
  type Problem,
  packed,
  readRoom,
} from "../wasm/internal.js";
import type { Change, Dungeon } from "./dungeon.js";
import { type GalleryName, galleryDungeon } from "./gallery.js";
import type { Reversal, Way } from "./history.js";
import { newEntryId } from "./host.js";
import { reserving } from "./memory.js";
import { END, type State } from "./state.js";
import type { Store } from "./store.js";
import type { Work } from "./work.js";

const NEW_DUNGEON: Partial<State> = { moves: [], reachShown: false, challenge: null, camera: WHOLE_DUNGEON };

export function isSameDungeon(dungeon: Dungeon, grid: Grid): boolean {
  if (!grid || Array.isArray(grid) || grid.rows !== dungeon.rows || grid.cols !== dungeon.cols) return false;
  const { cells } = dungeon.liveGrid();
  const given = grid.cells;
  if (!(given instanceof Int32Array) || given.length !== cells.length) return false;
  // A callback for each room would take ten times as long.
  for (let index = 0; index < cells.length; index++) if (given[index] !== cells[index]) return false;
  return true;
}

/** Sets the dungeon for an author. */
export function setDungeon(store: Store, given: Grid): Problem | undefined {
  const grid = packed(given);
  // A host that binds both ways writes each edit back, which must not cost the reader their undo.
  if (store.state.revision > 0 && isSameDungeon(store.state.dungeon, grid)) return;
  return begin(store, () => store.editor.load(grid), null);
}

/** Opens the first dungeon of a visit to the site. */
export function startWith(store: Store, grid: FlatGrid, entry: string | null): Problem | undefined {
  return begin(store, () => store.editor.apply({ grid }), entry);
}

/** That is not an edit, and cannot be undone. */
function begin(store: Store, load: () => void, entry: string | null): Problem | undefined {
  const { problem } = attempt(load);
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
export function reshape(store: Store, grid: FlatGrid, also?: Partial<State>): Problem | undefined {
  return attempt(() => {
    record(store, { grid });
    publishEdit(store, also);
  }).problem;
}

/** Visits another dungeon, from the beginning unless the last one was shown solved. Edits will change `grid`. */
export function replaceDungeon(
  store: Store,
  grid: FlatGrid,
  entry: string | null = null,
): Problem | undefined {
  const { step, opened } = store.state;
  const fresh = { step: step === END ? END : 0, playing: false, health: null };
  return reshape(store, grid, { ...NEW_DUNGEON, ...fresh, entry, opened: opened + 1 });
}

export function pasteDungeon(store: Store, grid: FlatGrid): Problem | undefined {
  return replaceDungeon(store, grid, newEntryId());
}

export function openExample(store: Store, example: GalleryName): void {
  replaceDungeon(store, galleryDungeon(example));
  store.update({ step: 0, example });
}

/** Makes a dungeon and gets the memory for it, in slices if it is large, and then hands it to `action`. */
export function prepareDungeon(
  store: Store,
  source: FlatGrid | Work<FlatGrid>,
  action: (grid: FlatGrid) => void,
): Promise<Problem | undefined> {
  function* prepare(): Work<FlatGrid> {
    const grid = "cells" in source ? source : yield* source;
    yield* reserving(store.state, grid);
    return grid;
  }
  return store.jobs.run("dungeon", prepare(), action);
}

/** The dungeon on screen is no longer among the student's own. */
export function leaveEntry(store: Store): void {
  store.update({ entry: null });
}

export function undo(store: Store): void {
  travel(store, "undo");
}

export function redo(store: Store): void {
  travel(store, "redo");
}

function travel(store: Store, way: Way): void {
  function go() {
    const { value: to, problem } = attempt(() => store.history.travel(way, (next) => reverse(store, next)));
    if (to) publishEdit(store, { entry: to.entry, challenge: null });
    // These rooms were allowed before, so nothing else can be wrong.
    if (problem) store.update({ lacksMemory: true });
  }
  const change = store.history.next(way)?.change;
  if (change && "grid" in change) prepareDungeon(store, change.grid, go);
  else go();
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
