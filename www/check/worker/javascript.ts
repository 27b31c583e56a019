// Running a student's JavaScript as the judge does: as a script, not in strict mode.

import type { Thrown } from "../reports.js";
import { consoleFor, describe } from "./console.js";
import { findEntry, type Scope } from "./entry.js";
import type { Runtime } from "./loader.js";

const FILE = "student-solution.js";
const LINE_IN_STACK = /student-solution\.js:(\d+)/;

/** A direct `eval` keeps the code's line numbers, and its `var`s out of the worker's globals. */
const evaluate = new Function("module", "exports", "require", "console", "return eval(arguments[4])");

export const javascript: Runtime = (code, print) => {
  const script = asScript(code);
  const module = { exports: {} };
  try {
    const source = `${script}\n;(function () { return eval(arguments[0]); })\n//# sourceURL=${FILE}`;
    const scope: Scope = evaluate(module, module.exports, refuseImport, consoleFor(print), source);
    const entry = findEntry(script, scope, module.exports);
    if (!entry) return { kind: "no-function" };
    return (grid) => {
      try {
        const answer = entry(grid);
        return typeof answer === "number" ? answer : { kind: "not-a-number", text: describe(answer) };
      } catch (error) {
        return thrown(error, code);
      }
    };
  } catch (error) {
    return thrown(error, code);
  }
};

/** Turns exports, and a function without a name, into what a script may hold. No line moves. */
function asScript(code: string): string {
  return code
    .replace(/^[ \t]*export +(default +)?(?=(function|class|const|let|var) +\w)/gm, "")
    .replace(/^[ \t]*export +default\b/m, "module.exports =")
    .replace(/^[ \t]*export *\{.*\}/gm, "")
    .replace(/^(?=\s*(function\s*\(|\(?\w+\)?\s*=>))/, "module.exports = ");
}

function refuseImport(name: string): never {
  throw new Error(`Cannot find module '${name}'`);
}

function thrown(error: unknown, code: string): Thrown {
  if (!(error instanceof Error)) return { kind: "thrown", message: describe(error), line: null };
  const inStack = Number(LINE_IN_STACK.exec(error.stack ?? "")?.[1]);
  const line = inStack || (error instanceof SyntaxError ? lineOfSyntaxError(error) : 0);
  // An unclosed bracket is noticed only in the lines that were added after the code.
  const lastLine = code.trimEnd().split("\n").length;
  return { kind: "thrown", message: String(error), line: Math.min(line, lastLine) || null };
}

/** Code that never ran is in no stack, but browsers tell its line when they report the error. */
function lineOfSyntaxError(error: SyntaxError): number {
  let line = 0;
  const note = (event: ErrorEvent) => {
    line = event.lineno;
  };
  addEventListener("error", note, { once: true });
  reportError(error);
  return line;
}
