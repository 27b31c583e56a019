// What a search comes to, and the verdict and line that follow from it.

import type { Execution } from "./execution.js";
import type { KeptState, Rows } from "./protocol.js";
import type { Ending, SearchLog, Stall } from "./search-log.js";

/** In rooms along a route. A browser's stack that ends beyond this may well be smaller than the judge's. */
const LONG_ROUTE = 100;

/** docs/debug.md says what each means. */
export type Verdict = "right" | "wrong" | "invalid" | "unsupported";

export type Outcome =
  | Exclude<Ending, { kind: "stalled" }>
  | ({ kind: "keeps-state" } & KeptState)
  /** Only an endless loop has a `line`. */
  | ({ kind: "stalled"; line: number | null } & Stall)
  | { kind: "stalled-at-top-level" }
  /** Recursion on a small dungeon took the runtime itself down. */
  | { kind: "overflowed"; grid: Rows; message: string };

export const VERDICTS: Record<Outcome["kind"], Verdict | null> = {
  passed: "right",
  failed: "wrong",
  "keeps-state": "wrong",
  stalled: "wrong",
  overflowed: "wrong",
  invalid: "invalid",
  "no-function": "invalid",
  "stalled-at-top-level": "invalid",
  unsupported: "unsupported",
  unavailable: "unsupported",
  broken: "unsupported",
  stopped: null,
};

export function outcomeOf({ counterexample, keptState, stall, grid }: SearchLog, ending: Ending): Outcome {
  // The judge would have failed the code there, whatever became of the search afterwards.
  if (ending.kind === "failed") return ending;
  if (counterexample) return { kind: "failed", counterexample, cutShort: true };
  if (keptState) return { kind: "keeps-state", ...keptState };
  if (ending.kind === "stalled") {
    if (!stall) return { kind: "stalled-at-top-level" };
    return { kind: "stalled", ...stall, line: stall.cause === "endless" ? ending.line : null };
  }
  if (ending.kind === "broken" && grid && /stack|recursion/i.test(ending.message)) {
    if (grid.length + (grid[0]?.length ?? 0) < LONG_ROUTE) return { ...ending, kind: "overflowed", grid };
  }
  return ending;
}

/** Where the code was refused, crashed or stalled, or else where an execution of wrong code first goes wrong. */
export function lineOf(outcome: Outcome, execution: Execution | undefined): number | null {
  const event = outcome.kind === "failed" ? outcome.counterexample.answer : outcome;
  const own = typeof event === "object" && "line" in event ? event.line : null;
  return own ?? (VERDICTS[outcome.kind] === "wrong" ? (execution?.line ?? null) : null);
}
