// npm runs this to pack the package and to install it from a git URL. Both need lib/, which git lacks.

import { existsSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { root } from "./shell.js";

const { INIT_CWD = root, npm_command: command, npm_config_ignore_scripts: ignoreScripts } = process.env;

// npm also runs it when a checkout installs its own dependencies, which should not have to wait for Rust.
const inCheckout = (realpathSync(INIT_CWD) + sep).startsWith(realpathSync(root) + sep);
const installsOwnDependencies = inCheckout && command !== "pack" && command !== "publish";
// Before version 11, npm runs it even when told to ignore scripts.
const declined = ignoreScripts === "true" && existsSync(join(root, "lib"));

if (!installsOwnDependencies && !declined) {
  await import("./build.js");
  // Imported only now: it needs the packages that the set-up installs.
  const { writeDeclarations } = await import("./bundle/declarations.js");
  writeDeclarations();
}
