// The searches that a student waits for.

import { check } from "../../www/wasm/index.js";
import { counterexample, methodInfos } from "../../www/wasm/internal.js";
import { textbook } from "./rivals.js";
import { time } from "./timing.js";

const SEEDS = 200;

/** Milliseconds, with no warming up: a student runs these once. */
export function tutor() {
  const right = timeCheck(textbook, true);
  // Wrong only on large dungeons, which take the longest to reach and to shrink.
  const wrong = timeCheck((grid) => Math.min(textbook(grid), 100_000), false);
  const searches = methodInfos()
    .filter(({ family }) => family === "wrong")
    .flatMap(({ method }) => Array.from({ length: SEEDS }, (_, seed) => timeSearch(method, seed)));
  return { right, wrong, searches: searches.length, slowestSearch: Math.max(...searches) };
}

function timeCheck(solution: (grid: number[][]) => number, ok: boolean): number {
  return time(() => {
    if (check(solution).ok !== ok) throw new Error(`check misjudged ${solution}`);
  });
}

function timeSearch(method: string, seed: number): number {
  return time(() => {
    if (!counterexample(method, seed)) throw new Error(`seed ${seed} does not defeat ${method}`);
  });
}
