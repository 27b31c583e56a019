// Bundles the TypeScript: the package into lib/, the site and the classic script into dist/.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root, say } from "./shell.js";

/** @type {import("esbuild").BuildOptions} */
const common = { absWorkingDir: root, bundle: true, target: "es2022", charset: "utf8", logLevel: "warning" };

export async function bundleLibrary() {
  say("Bundling the package");
  rmSync(join(root, "lib"), { recursive: true, force: true });
  await build({
    ...common,
    entryPoints: { index: "www/engine/index.ts" },
    format: "esm",
    splitting: true,
    outdir: "lib",
  });
}

export async function bundleSite() {}
