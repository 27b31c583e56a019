import { orThrow } from "./attempt.js";
import { DungeonError } from "./error.js";
import { nested } from "./grid.js";
import type { Mistake } from "./wasm/bindings.js";
import * as wasm from "./wasm/bindings.js";

export type Verdict =
  | { ok: true; tried: number }
  | {
      ok: false;
      /** Shrunk until no row or column can go and no value can move toward 0. */
      grid: number[][];
      expected: number;
      /** The number that the solution returned, if it returned one. */
      actual?: number;
      /** What it threw, or returned instead of a number. */
      error?: string;
      /** The one known mistake that gives the same answers on every dungeon tried. */
      mistake?: Mistake;
    };

/** Tries a solution on traps, seeded random dungeons and the judge's extremes. It cannot stop an endless loop. */
export function check(solution: (grid: number[][]) => number): Verdict {
  if (typeof solution !== "function") throw new DungeonError("not-a-function", "check takes a function");
  const result = orThrow(() => wasm.check((grid) => numberOrComplaint(solution, nested(grid))));
  if ("tried" in result) return { ok: true, tried: result.tried };
  const { grid, outcome, expected, mistake } = result;
  return {
    ok: false,
    grid: nested(grid),
    expected,
    ...(typeof outcome === "number" ? { actual: outcome } : { error: String(outcome) }),
    ...(mistake && { mistake }),
  };
}

function numberOrComplaint(solution: (grid: number[][]) => unknown, grid: number[][]): number | string {
  try {
    const answer = solution(grid);
    return typeof answer === "number"
      ? answer
      : `returned ${answer === null ? null : typeof answer}, not a number`;
  } catch (thrown) {
    return String(thrown);
  }
}
