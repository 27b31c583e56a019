// What the page and the worker that runs a student's code say to each other.

import type { Mistake } from "../engine/internal.js";

export const SOLUTION_LANGUAGES = ["python", "javascript"] as const;
export type SolutionLanguage = (typeof SOLUTION_LANGUAGES)[number];

/** It comes with a port for the reports, which the student's code cannot reach as it can `postMessage`. */
export interface Job {
  language: SolutionLanguage;
  code: string;
}

/** A syntax error or an exception. `line` counts from 1 in the student's own text. */
export interface Thrown {
  kind: "thrown";
  message: string;
  line: number | null;
}

/** What one call of the solution came to. */
export type Answer = number | Thrown | { kind: "not-a-number"; text: string };

/** Why there is no solution to call. */
export type Unusable = Thrown | { kind: "no-function" };

export interface Failure {
  grid: number[][];
  expected: number;
  answer: Answer;
  mistake?: Mistake | null;
  /** Loaded afresh, the code gets this dungeon right: it keeps something from call to call. */
  keepsState?: boolean;
}

export type Conclusion =
  | { kind: "passed"; tried: number }
  | { kind: "failed"; failure: Failure }
  | { kind: "unusable"; cause: Unusable }
  /** The interpreter itself gave out, as when recursion overflows the browser's stack. */
  | { kind: "crashed"; message: string }
  | { kind: "unavailable" };

export type Report =
  | { kind: "downloading"; fraction: number }
  /** The student's code takes over: on a dungeon, or with `null` for its top level. */
  | { kind: "running"; grid: number[][] | null }
  /** All that is to be shown so far. */
  | { kind: "printed"; text: string; cut: boolean }
  /** The smallest failure so far, in case the run never concludes. */
  | { kind: "found"; failure: Failure }
  | { kind: "concluded"; conclusion: Conclusion };
