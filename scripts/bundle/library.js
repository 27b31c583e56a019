// The npm package, in lib/.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { root, say } from "../shell.js";
import { bundle } from "./esbuild.js";

export async function bundleLibrary() {
  say("Bundling the package");
  rmSync(join(root, "lib"), { recursive: true, force: true });
  const entryPoints = { index: "www/engine/index.ts", element: "www/element/index.ts" };
  await bundle({ entryPoints, format: "esm", splitting: true, minify: false, outdir: "lib" });
}
