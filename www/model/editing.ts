// Actions that change the dungeon. Each returns the problem if Rust refuses, and then changes nothing.
//
// An example, a link or a random dungeon is a visit. Editing a visit, or pasting, saves a new dungeon
// in the site's My dungeons.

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
import type { ChangeKind, Reversal, Way } from "./history.js";
import { newId } from "./host.js";
import { reserving } from "./memory.js";
import { END, type State } from "./state.js";
import type { Store } from "./store.js";
import type { Work } from "./work.js";

const NEW_DUNGEON: Partial<State> = { moves: [], reachShown: false, challenge: null, camera: WHOLE_DUNGEON };

export function isSameDungeon(dungeon: Dungeon, grid: Grid): boolean {
  if (!grid || Array.isArray(grid) || grid.rows !== dungeon.rows || grid.cols !== dungeon.cols) return false;
  return grid.cells instanceof Int32Array && isSameCells(dungeon.liveGrid().cells, grid.cells);
}

export function isSameCells(cells: Int32Array, given: Int32Array): boolean {
  if (given.length !== cells.length) return false;
  // A callback for each room would take ten times as long.
  for (let index = 0; index < cells.length; index++) if (given[index] !== cells[index]) return false;
  return true;
}

/** Sets the dungeon for an author. */
export function setDungeon(store: Store, given: Grid): Problem | undefined {
  const grid = packed(given);
  // A host that binds both ways writes each edit back, which must not cost the reader their undo.
  if (store.state.revision > 0 && isSameDungeon(store.state.dungeon, grid)) return;
  store.progress.byDungeon.clear();
  return begin(store, () => store.editor.load(grid), null);
}

/** Opens the first dungeon of a visit to the site. */
export function startWith(store: Store, grid: FlatGrid, savedId: string | null): Problem | undefined {
  return begin(store, () => store.editor.apply({ grid }), savedId);
}

/** That is not an edit, and cannot be undone. */
function begin(store: Store, load: () => void, savedId: string | null): Problem | undefined {
  const { problem } = attempt(load);
  if (problem) return problem;
  store.history.clear();
  store.update({ ...NEW_DUNGEON, ...afterChange(store), savedId });
}

/** Opens a link's dungeon or a saved one. That is not an edit, and Undo brings back the one before. */
export function openDungeon(store: Store, grid: FlatGrid, savedId: string | null): Problem | undefined {
  finishTyping(store);
  return attempt(() => {
    record(store, { grid }, "open");
    const opened = store.state.opened + 1;
    store.update({ ...NEW_DUNGEON, ...afterChange(store), savedId, opened });
  }).problem;
}

/** `amend` folds the change into the one before it, so that a drag is undone as a whole. */
export function setRoom(store: Store, at: Position, value: number, amend = false): Problem | undefined {
  const { dungeon, mode, step, range, panels } = store.state;
  if (value === dungeon.room(at)) return;
  return attempt(() => {
    if (amend) store.editor.apply({ at, value });
    else recordEdit(store, { at, value });
    // An empty table could not show what the edit did. An author's excerpt or still picture stays put.
    const showsNothing = mode === "watch" && step === 0 && !range && panels.includes("controls");
    publishEdit(store, showsNothing ? { step: END } : {});
  }).problem;
}

/** Puts what is being typed into its room, and says whether it could. A refused text stays for correction. */
export function commitTyping(store: Store): boolean {
  const { typing } = store.state;
  if (!typing) return true;
  const { at, text } = typing;
  const typed = attempt(() => readRoom(text));
  const problem = typed.problem ?? setRoom(store, at, typed.value);
  store.update(problem ? { refused: { at, problem } } : { typing: null, refused: null });
  return !problem;
}

/** Commits on the way out of a room, a dungeon or the page. A refused text gives way, and the reason stays. */
export function finishTyping(store: Store): void {
  if (!commitTyping(store)) store.update({ typing: null });
}

/** Changes the dungeon's shape. The step stays where it is. */
export function reshape(store: Store, grid: FlatGrid): Problem | undefined {
  return attempt(() => {
    recordEdit(store, { grid });
    publishEdit(store);
  }).problem;
}

/** Visits another dungeon. Edits will change `grid`. */
export function replaceDungeon(store: Store, grid: FlatGrid): Problem | undefined {
  return turnTo(store, grid, "open", null);
}

/** Saves the dungeon in My dungeons, or opens it there if it is there already. */
export function pasteDungeon(
  store: Store,
  grid: FlatGrid,
  onEnd: (problem: Problem | undefined) => void,
): void {
  store.jobs.run("dungeon", findingSaved(store, grid), (savedId) => {
    if (!savedId) onEnd(turnTo(store, grid, "save", newId()));
    else onEnd(savedId === store.state.savedId ? undefined : turnTo(store, grid, "open", savedId));
  });
}

/** Shows another dungeon, from the beginning unless the last one was shown solved. */
function turnTo(store: Store, grid: FlatGrid, kind: ChangeKind, savedId: string | null): Problem | undefined {
  finishTyping(store);
  const { step, opened } = store.state;
  const fresh = { step: step === END ? END : 0, playing: false, health: null };
  return attempt(() => {
    record(store, { grid }, kind);
    publishEdit(store, { ...NEW_DUNGEON, ...fresh, savedId, opened: opened + 1 });
  }).problem;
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

/** Gets the memory for a dungeon, and looks for it in My dungeons: under `id` alone, if that is given. */
function* findingSaved({ state }: Store, grid: FlatGrid, id?: string | null): Work<string | null> {
  yield* reserving(state, grid);
  const { myDungeons } = state.host;
  return myDungeons && id !== null ? yield* myDungeons.withRooms(grid, id) : (id ?? null);
}

/** The dungeon on screen has become one of My dungeons, or with `null` is one no longer. */
export function setSavedId(store: Store, savedId: string | null): void {
  store.update({ savedId });
}

export function undo(store: Store): void {
  travel(store, "undo");
}

export function redo(store: Store): void {
  travel(store, "redo");
}

function travel(store: Store, way: Way): void {
  const next = store.history.next(way);
  if (!next) return;
  const { change, kind } = next;
  const unsaves = kind === "save" && way === "undo";
  const returns = kind === "open" || unsaves;
  /** `found` is the id of the dungeon that it returns to. */
  function go(found: string | null) {
    const left = store.state.savedId;
    const { problem } = attempt(() => store.history.travel(way, (next) => reverse(store, next)));
    // These rooms were allowed before, so nothing else can be wrong.
    if (problem) return store.update({ lacksMemory: true });
    const savedId = returns ? found : kind === "save" ? newId() : (left ?? newId());
    publishEdit(store, { savedId, challenge: null }, unsaves && left !== found ? left : null);
  }
  // Since it was left, another tab may have changed, taken or deleted it. It is then only a visit.
  if ("grid" in change)
    store.jobs.run("dungeon", findingSaved(store, change.grid, returns ? next.savedId : null), go);
  else go(null);
}

function reverse(store: Store, { change, kind }: Omit<Reversal, "savedId">): Reversal {
  return { change: store.editor.apply(change), kind, savedId: store.state.savedId };
}

function record(store: Store, change: Change, kind: ChangeKind): void {
  store.history.record(reverse(store, { change, kind }));
}

function recordEdit(store: Store, change: Change): void {
  record(store, change, store.state.savedId ? "edit" : "save");
}

function publishEdit(store: Store, also?: Partial<State>, unsaves?: string | null): void {
  store.update(
    { savedId: store.state.savedId ?? newId(), ...also, ...afterChange(store) },
    { kind: "edit", unsaves },
  );
}

function afterChange({ state, editor, progress }: Store): Partial<State> {
  const dungeon = editor.current;
  return {
    dungeon,
    revision: state.revision + 1,
    cursor: nearestIn(wholeOf(dungeon), state.cursor),
    inspected: null,
    example: null,
    // What was typed or answered for another dungeon no longer counts.
    typing: null,
    refused: null,
    quizzes: {},
    ...progress.recall(dungeon, state),
    ...(state.mode === "predict" && { step: 0 }),
  };
}
