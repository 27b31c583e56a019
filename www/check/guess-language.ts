import type { SolutionLanguage } from "./reports.js";

/** In order: a comment in Python may quote anything, and Rust and TypeScript also have `let`. */
const SIGNS: [SolutionLanguage | "other", RegExp][] = [
  ["python", /^[^\S\n]*def\s\w+\s*\(/m],
  ["other", /vector ?<|\bint ?(\[\]\[\]|\*\*)|\[\]\[\]int|\[\[Int\]\]|Vec<Vec<|IntArray|\w: ?number\[\]/],
  ["javascript", /\bfunction\b[\w\s]*\([\w\s,]*\)\s*\{|^[^\S\n]*(var|let|const)\s\w+\s*=/m],
];

/** The language that some code is plainly in. `"other"` is one that we cannot run. */
export function guessLanguage(code: string): SolutionLanguage | "other" | undefined {
  return SIGNS.find(([, sign]) => sign.test(code))?.[0];
}
