// Compare's actions.

import { counterexample } from "../engine/internal.js";
import { replaceDungeon } from "./editing.js";
import { randomSeed } from "./gallery.js";
import { methodOf, traceOf } from "./selectors.js";
import type { Store } from "./store.js";

export function breakMethod(store: Store): void {
  const grid = counterexample(methodOf(store.state).method, randomSeed());
  if (grid) replaceDungeon(store, () => grid);
}

/** Begins "Break it yourself" on a dungeon that the method still gets right. */
export function startChallenge(store: Store): void {
  const cleared = !!traceOf(store.state).loss;
  if (cleared) replaceDungeon(store, () => ({ rows: 3, cols: 3, cells: new Int32Array(9) }));
  store.update({ challenge: cleared ? "cleared" : "own" });
}

export function stopChallenge(store: Store): void {
  store.update({ challenge: null });
}
