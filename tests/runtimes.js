// Check's Python and JavaScript runtimes in Node, with no browser and no sandbox.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { loadPyodide } from "pyodide";
import { root } from "../scripts/shell.js";

/** Imports the exports of TypeScript sources, given from www/, as one module. */
export async function importSources(...paths) {
  const folder = mkdtempSync(join(tmpdir(), "dungeon-dp-"));
  const outfile = join(folder, "sources.mjs");
  const contents = paths.map((path) => `export * from "./www/${path}";`).join("\n");
  const options = { bundle: true, format: "esm", target: "es2022", loader: { ".py": "text" }, outfile };
  await build({ stdin: { contents, resolveDir: root }, ...options });
  return import(pathToFileURL(outfile).href).finally(() => rmSync(folder, { recursive: true }));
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
