// What the build made: its sizes for the person who ran it, and its contents for the tests.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root, say } from "../shell.js";
import { contents } from "./esbuild.js";

export const SCRIPT = "dist/dungeon-dp.js";
export const SCRIPT_BUDGET_KB = 190;
export const CONTENTS_FILE = join(root, "target", "bundle-contents.json");

/** @param {string} path */
export function gzippedKb(path) {
  return gzipSync(readFileSync(join(root, path))).length / 1000;
}

export function report() {
  writeFileSync(CONTENTS_FILE, JSON.stringify(contents, null, 2));
  say(`${SCRIPT} is ${gzippedKb(SCRIPT).toFixed(1)} KB gzipped, of a budget of ${SCRIPT_BUDGET_KB}`);
}
