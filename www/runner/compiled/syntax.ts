// Parses with tree-sitter, and flattens the tree for Rust.

import { Language as Grammar, Parser, type TreeCursor } from "web-tree-sitter";
import type { SyntaxNode } from "../../wasm/machine.js";
import type { Files } from "../protocol.js";
import { PARSER_FILE } from "./files.js";

/** Parses a text with the grammar that is in this file, as far as the first node that is deeper than `deepest`. */
export type Parse = (grammarFile: string, text: string, deepest: number) => SyntaxNode[];

export async function loadParser(files: Files): Promise<Parse> {
  const { [PARSER_FILE]: wasmBinary, ...grammarFiles } = files;
  await Parser.init({ wasmBinary, locateFile: () => PARSER_FILE });
  const grammars = new Map<string, Grammar>();
  for (const [file, bytes] of Object.entries(grammarFiles)) {
    grammars.set(file, await Grammar.load(new Uint8Array(bytes)));
  }
  const parser = new Parser();
  return (grammarFile, text, deepest) => {
    const tree = parser.setLanguage(grammars.get(grammarFile) ?? null).parse(text);
    if (!tree) throw new Error(`${grammarFile} is not loaded`);
    const cursor = tree.walk();
    const nodes = flatten(cursor, deepest);
    cursor.delete();
    tree.delete();
    return nodes;
  };
}

function flatten(cursor: TreeCursor, deepest: number): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  for (let depth = 0; ; ) {
    nodes.push({
      kind: cursor.nodeType,
      field: cursor.currentFieldName ?? "",
      depth,
      start: cursor.startIndex,
      end: cursor.endIndex,
      named: cursor.nodeIsNamed,
      missing: cursor.nodeIsMissing,
    });
    // Each step of a cursor costs as much as it is deep, and Rust refuses such a tree anyway.
    if (depth > deepest) return nodes;
    if (cursor.gotoFirstChild()) depth++;
    else {
      for (; !cursor.gotoNextSibling(); depth--) if (!cursor.gotoParent()) return nodes;
    }
  }
}
