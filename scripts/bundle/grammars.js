// tree-sitter and its grammars, which parse Java, C++, C and Go in Debug.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { root } from "../shell.js";

/** Each file under `assets/`, and where its package has it. */
export const GRAMMAR_FILES = Object.fromEntries([
  ["grammars/tree-sitter.wasm", inPackage("web-tree-sitter")],
  ...["java", "cpp", "c", "go"].map((name) => [`grammars/${name}.wasm`, inPackage(`tree-sitter-${name}`)]),
]);

/** What a bundle with web-tree-sitter needs: only Node reaches its imports, and it is never asked where it is. */
export const TREE_SITTER_OPTIONS = {
  external: ["fs/promises", "module"],
  define: { "import.meta.url": '"file:///"' },
};

/** @param {string} name */
function inPackage(name) {
  return join(root, "node_modules", name, `${name}.wasm`);
}

/** @param {string} assets */
export function copyGrammars(assets) {
  for (const [path, source] of Object.entries(GRAMMAR_FILES)) cpSync(source, join(assets, path));
}
