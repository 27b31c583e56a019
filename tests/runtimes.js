// Check's Python and JavaScript runtimes in Node, with no browser and no sandbox.

import { setFlagsFromString } from "node:v8";
import { loadPyodide } from "pyodide";
import { compileSource } from "../scripts/bundle/esbuild.js";

// With this optimisation, Node 20 aborts once calls into Pyodide have grown hot.
setFlagsFromString("--no-turbo-inline-js-wasm-calls");

/** Imports the exports of TypeScript sources, given from www/, as one module. They may import Python as text. */
export async function importSources(...paths) {
  const script = await compileSource(paths.map((path) => `www/${path}`), { format: "esm", loader: { ".py": "text" } });
  return import(`data:text/javascript,${encodeURIComponent(`${script}\n//# sourceURL=${paths[0]}`)}`);
}

async function create(language) {
  if (language !== "python")
    return (await importSources("check/worker/javascript/runtime.ts")).createJavaScript();
  return (await importSources("check/worker/python/runtime.ts")).createPython(await loadPyodide());
}

const runtimes = {};

/** The `Runtime` of www/check/worker/runtime.ts for "python", "javascript" or "typescript". */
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
    const answer = (grid) => program.start(SILENCE)(grid.map((row) => [...row]));
    return { about: program.about, answer, record: (grid, limit = 1e6) => program.record(grid, limit) };
  };
}
