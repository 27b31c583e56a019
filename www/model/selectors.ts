// What follows from a state.

import { clamp } from "../screen/grid.js";
import { type Method, type MethodInfo, methodInfos } from "../wasm/internal.js";
import { memoised } from "./memoised.js";
import { END, type Panel, type Quiz, type State } from "./state.js";

const NO_ACTIONS: [] = [];

/** Past this, trying every wrong method would hold up the page. */
const MOST_ROOMS_TRIED = 40_000;

export const allMethods = memoised(methodInfos);

/** The methods that the mode can show: Predict can ask only about plain tables. */
export function usableMethods({ mode }: State): MethodInfo[] {
  return allMethods().filter(({ predictable }) => predictable || mode !== "predict");
}

/** The method in use: the one chosen, if it is usable. */
export function methodOf(state: State): MethodInfo {
  const usable = usableMethods(state);
  return usable.find(({ method }) => method === state.method) ?? (usable[0] as MethodInfo);
}

/** From the simplest to the subtlest. */
export function wrongMethods(): Method[] {
  return allMethods().flatMap(({ method, family }) => (family === "wrong" ? [method] : []));
}

/** Those whose answer on this dungeon passes a test. None are tried on a large one. */
export function wrongMethodsGiving({ dungeon }: State, fits: (answer: number | null) => boolean): Method[] {
  if (dungeon.rows * dungeon.cols > MOST_ROOMS_TRIED) return [];
  return wrongMethods().filter((method) => fits(dungeon.trace(method).answer));
}

export function traceOf(state: State) {
  return state.dungeon.trace(methodOf(state).method);
}

export function begunQuizOf(state: State): Quiz | undefined {
  return state.quizzes[methodOf(state).method];
}

/** The quiz under way, or else one that begins at the current step. */
export function quizOf(state: State) {
  const { method } = methodOf(state);
  const [first, last] = state.range ?? [0, END];
  const begun = begunQuizOf(state);
  return state.dungeon.quiz(
    method,
    begun?.first ?? Math.max(state.step, first),
    last,
    begun?.actions ?? NO_ACTIONS,
  );
}

export function startHealthOf({ health, dungeon }: State): number {
  return health ?? dungeon.ampleHealth();
}

export function walkOf(state: State) {
  return state.dungeon.walk(startHealthOf(state), state.moves);
}

/** Walk's map of where he can get would give the routes away, so it waits for a try, if one can be made. */
export function showsReach(state: State): boolean {
  const { rooms, exits } = walkOf(state);
  return state.reachShown || (rooms.length === 1 && exits.length === 0) || !shows(state, "controls");
}

export function lengthOf(state: State): number {
  return (state.timeline ?? (state.mode === "predict" ? quizOf(state) : traceOf(state))).length;
}

/** How many of the last steps are the knight's walk. */
export function walkStepsOf(state: State): number {
  return (state.timeline ? state.timeline.walkSteps : traceOf(state).route?.rooms.length) ?? 0;
}

/** The first and last step that can be shown. */
export function boundsOf(state: State): readonly [number, number] {
  const length = lengthOf(state);
  const [first, last] = state.range ?? [0, END];
  return [Math.min(first, length), Math.min(last, length)];
}

/** How many steps are done. */
export function stepOf(state: State): number {
  return state.mode === "predict" ? quizOf(state).done : clamp(state.step, ...boundsOf(state));
}

export function shows({ panels }: State, panel: Panel): boolean {
  return panels.includes(panel);
}
