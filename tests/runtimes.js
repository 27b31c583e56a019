// Debug's Python and JavaScript runtimes in Node, with no browser and no sandbox.

import { importSources, startPyodide } from "../scripts/runtimes.js";

export { importSources };

async function create(language) {
  if (language !== "python")
    return (await importSources("runner/worker/javascript/runtime.ts")).createJavaScript();
  return (await importSources("runner/worker/python/runtime.ts")).createPython(await startPyodide());
}

const runtimes = {};

/** The `Runtime` of www/runner/worker/runtime.ts for "python", "javascript" or "typescript". */
export function runtimeFor(language) {
  runtimes[language] ??= create(language);
  return runtimes[language];
}

export const SILENCE = { wanted: false, print() {} };

/** A function that loads code and gives `{ about, answer(grid), record(grid, limit) }`, or else its refusal. */
export async function loaderFor(language) {
  const runtime = await runtimeFor(language);
  return (code, choices = {}) => {
    const program = runtime.compile({ language, code, ...choices });
    if ("kind" in program) return program;
    const answer = (grid) => program.start(SILENCE)(grid);
    return { about: program.about, answer, record: (grid, limit = 1e6) => program.record(grid, limit) };
  };
}
