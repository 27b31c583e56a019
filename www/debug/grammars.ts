// The editor's grammar for each language, fetched when it is first wanted.

import type { Extension } from "@codemirror/state";
import type { EditorLanguage } from "./languages.js";

const cpp = async () => (await import("@codemirror/lang-cpp")).cppLanguage;

export const GRAMMARS: Record<EditorLanguage, () => Promise<Extension>> = {
  python: async () => (await import("@codemirror/lang-python")).pythonLanguage,
  javascript: async () => (await import("@codemirror/lang-javascript")).javascriptLanguage,
  typescript: async () => (await import("@codemirror/lang-javascript")).typescriptLanguage,
  java: async () => (await import("@codemirror/lang-java")).javaLanguage,
  cpp,
  c: cpp,
  go: async () => (await import("@codemirror/lang-go")).goLanguage,
  other: async () => [],
};
