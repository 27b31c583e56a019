// The memory that a large dungeon takes: getting it ready for a change, and doing without.

import { attempt, type FlatGrid } from "../wasm/internal.js";
import { methodOf } from "./selectors.js";
import { DEFAULTS, type State } from "./state.js";
import { inSlices, type Work } from "./work.js";

function reserveFor(state: State, grid?: FlatGrid) {
  return attempt(() => state.dungeon.reserve(methodOf(state).method, state.mode === "walk", grid)).value;
}

/** Gets ready to show a state, with `grid` as its dungeon if that is given. A refusal is left to the change. */
export function* reserving(state: State, grid?: FlatGrid): Work {
  const reserve = reserveFor(state, grid);
  if (reserve) yield* inSlices(reserve, () => {});
}

/** The state, or if its method and mode will not fit in memory, one that needs only the table. */
export function withinMemory(state: State): State {
  const reserve = reserveFor(state);
  reserve?.free();
  if (reserve) return { ...state, lacksMemory: false };
  const mode = state.mode === "walk" ? DEFAULTS.mode : state.mode;
  return { ...state, mode, method: DEFAULTS.method, lacksMemory: true };
}
