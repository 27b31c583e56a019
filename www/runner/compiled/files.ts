// The files that parse a compiled language, by their path under `assets/`.

export const PARSER_FILE = "grammars/tree-sitter.wasm";

export function grammarFile(language: string): string {
  return `grammars/${language}.wasm`;
}
