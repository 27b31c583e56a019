import type { Answer, Unusable } from "../reports.js";

export type Solution = (grid: number[][]) => Answer;

/** Runs the top level of a student's code in a fresh scope, and finds the solution in it. */
export type Runtime = (code: string, print: (text: string) => void) => Solution | Unusable;
