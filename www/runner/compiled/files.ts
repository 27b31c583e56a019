// The files that the page fetches for a compiled language, by their path under `assets/`.

export const PARSER_FILE = "grammars/tree-sitter.wasm";

export function grammarFile(language: string): string {
  return `grammars/${language}.wasm`;
}

export function filesFor(language: string): [script: string, ...files: string[]] {
  return [`runtimes/${language === "c" ? "cpp" : language}.js`, PARSER_FILE, grammarFile(language)];
}
