// npm run release: build, and write the script, the site and the package to release/.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { root, say } from "./shell.js";

await import("./build.js");
// Imported only now: it needs the packages that the set-up installs.
const { writeRelease } = await import("./bundle/release.js");
const folder = join(root, "release");
rmSync(folder, { recursive: true, force: true });
writeRelease(folder);
say("The release is in release/");
