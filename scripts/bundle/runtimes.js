// The workers that run a student's code, and the files that they start from.

import { cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../shell.js";
import { bundle, importSource } from "./esbuild.js";

const packages = join(root, "node_modules");

/** Libraries import these only in Node. */
export const NODE_ONLY = ["node:*", "ws", "fs/promises", "module"];

/**
 * Each is one classic script, which the page fetches as text for the sandbox.
 * @param {string} assets
 */
export async function bundleRuntimes(assets) {
  const { LANGUAGES } = await importSource("www/runner/languages/index.ts");
  const languages = Object.values(LANGUAGES);
  const scripts = new Map(languages.map(({ runtime }) => [runtime.script, runtime.main]));
  const files = new Map(languages.flatMap(({ files }) => Object.entries(files)));
  const { info } = JSON.parse(readFileSync(join(packages, "pyodide", "pyodide-lock.json"), "utf8"));
  await bundle({
    entryPoints: [...scripts].map(([script, main]) => ({
      in: `www/runner/${main}`,
      out: script.replace(/\.js$/, ""),
    })),
    format: "iife",
    loader: { ".py": "text" },
    external: NODE_ONLY,
    define: {
      PYODIDE_LOCK: JSON.stringify(JSON.stringify({ info, packages: {} })),
      "import.meta.url": '"about:blank"',
      // Pyodide refuses a classic worker, which it knows by this function, only because it could not import itself.
      "globalThis.importScripts": "undefined",
    },
    outdir: assets,
  });
  for (const [path, origin] of files) cpSync(join(packages, origin), join(assets, path));
  const sizes = [...scripts.keys(), ...files.keys()].map((path) => [path, statSync(join(assets, path)).size]);
  // For the progress bar, and to know a file that arrives damaged.
  writeFileSync(join(assets, "runtimes", "sizes.json"), JSON.stringify(Object.fromEntries(sizes)));
}
