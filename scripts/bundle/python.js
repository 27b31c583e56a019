// The worker that runs a student's code, and beside it Pyodide, in which it runs Python.

import { cpSync, statSync } from "node:fs";
import { join } from "node:path";
import { root } from "../shell.js";
import { bundle } from "./esbuild.js";

const pyodide = join(root, "node_modules", "pyodide");
const IMPORTED = ["pyodide.mjs", "pyodide.asm.mjs"];
/** The progress bar follows these. */
const FETCHED = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/**
 * It has its own copy of the wasm, since sharing would add what only it calls to every first visit.
 * @param {string} outdir
 */
export async function bundleCheckWorker(outdir) {
  const bytes = FETCHED.reduce((sum, name) => sum + statSync(join(pyodide, name)).size, 0);
  await bundle({
    entryPoints: { "check-worker": "www/check/worker/main.ts" },
    format: "esm",
    loader: { ".py": "text" },
    define: { PYTHON_BYTES: String(bytes) },
    outdir,
  });
  for (const name of [...IMPORTED, ...FETCHED]) cpSync(join(pyodide, name), join(outdir, "python", name));
}
