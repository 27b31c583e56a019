// The workers that run a student's code, and the files that they start from.

import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../shell.js";
import { bundle } from "./esbuild.js";
import { copyGrammars, TREE_SITTER_OPTIONS } from "./grammars.js";

const pyodide = join(root, "node_modules", "pyodide");

/**
 * Each is one classic script, which the page fetches as text for the sandbox.
 * @param {string} assets
 */
export async function bundleRuntimes(assets) {
  const { info } = JSON.parse(readFileSync(join(pyodide, "pyodide-lock.json"), "utf8"));
  await bundle({
    entryPoints: {
      javascript: "www/runner/worker/javascript/main.ts",
      java: "www/runner/compiled/java.ts",
      cpp: "www/runner/compiled/cpp.ts",
      go: "www/runner/compiled/go.ts",
      python: "www/runner/worker/python/main.ts",
    },
    format: "iife",
    loader: { ".py": "text" },
    // Libraries import these only in Node.
    external: ["node:*", "ws", ...TREE_SITTER_OPTIONS.external],
    define: {
      PYODIDE_LOCK: JSON.stringify(JSON.stringify({ info, packages: {} })),
      "import.meta.url": '"about:blank"',
      // Pyodide refuses a classic worker, which it knows by this function, only because it could not import itself.
      "globalThis.importScripts": "undefined",
    },
    outdir: join(assets, "runtimes"),
  });
  for (const name of ["pyodide.asm.wasm", "python_stdlib.zip"])
    cpSync(join(pyodide, name), join(assets, "runtimes", name));
  copyGrammars(assets);
  const paths = ["runtimes", "grammars"].flatMap((folder) =>
    readdirSync(join(assets, folder)).map((name) => `${folder}/${name}`),
  );
  const sizes = paths.map((path) => [path, statSync(join(assets, path)).size]);
  // For the progress bar, and to know a file that arrives damaged.
  writeFileSync(join(assets, "runtimes", "sizes.json"), JSON.stringify(Object.fromEntries(sizes)));
}
