// Compare's actions.

import { counterexample } from "../wasm/internal.js";
import { isSameDungeon, replaceDungeon } from "./editing.js";
import { randomSeed } from "./gallery.js";
import { methodOf, traceOf } from "./selectors.js";
import type { Store } from "./store.js";

/** Shows a dungeon that the method gets wrong, and never the one that is already there. */
export function breakMethod(store: Store, seed = randomSeed()): void {
  const grid = counterexample(methodOf(store.state).method, seed);
  if (grid && isSameDungeon(store.state.dungeon, grid)) breakMethod(store, seed + 1);
  else if (grid) replaceDungeon(store, grid);
}

/** Begins "Break it yourself" on a dungeon that the method still gets right. */
export function startChallenge(store: Store): void {
  const cleared = !!traceOf(store.state).loss;
  if (cleared) replaceDungeon(store, { rows: 3, cols: 3, cells: new Int32Array(9) });
  store.update({ challenge: cleared ? "cleared" : "own" });
}

export function stopChallenge(store: Store): void {
  store.update({ challenge: null });
}
