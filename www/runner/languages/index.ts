// The languages that Debug knows, and telling them apart before any runtime is loaded.

import { SOLUTION_LANGUAGES } from "../protocol.js";

/** `other` is any that we cannot run. */
export const EDITOR_LANGUAGES = [...SOLUTION_LANGUAGES, "other"] as const;
export type EditorLanguage = (typeof EDITOR_LANGUAGES)[number];

export const LANGUAGE_NAMES = {
  python: "Python",
  javascript: "JavaScript",
  typescript: "TypeScript",
  java: "Java",
  cpp: "C++",
  c: "C",
  go: "Go",
  csharp: "C#",
  rust: "Rust",
  kotlin: "Kotlin",
  swift: "Swift",
  scala: "Scala",
  ruby: "Ruby",
  php: "PHP",
  dart: "Dart",
};
export type KnownLanguage = keyof typeof LANGUAGE_NAMES;

/** The judge's own templates. */
export const STARTERS: Record<EditorLanguage, string> = {
  python:
    "class Solution:\n    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:\n        pass\n",
  javascript: "var calculateMinimumHP = function (dungeon) {\n    \n};\n",
  typescript: "function calculateMinimumHP(dungeon: number[][]): number {\n    \n}\n",
  java: "class Solution {\n    public int calculateMinimumHP(int[][] dungeon) {\n        \n    }\n}\n",
  cpp: "class Solution {\npublic:\n    int calculateMinimumHP(vector<vector<int>>& dungeon) {\n        \n    }\n};\n",
  c: "int calculateMinimumHP(int** dungeon, int dungeonSize, int* dungeonColSize) {\n    \n}\n",
  go: "func calculateMinimumHP(dungeon [][]int) int {\n    \n}\n",
  other: "",
};

/** A comment or a string may quote anything. */
const NOT_CODE =
  /\/\*[\s\S]*?\*\/|\/\/.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"[^"\n]*"|#(?!include|define|pragma).*/g;

/** In order, since a later sign may also appear in an earlier language. */
const SIGNS: [KnownLanguage, RegExp][] = [
  ["scala", /\bArray\[Array\[Int\]\]|^object \w+/m],
  ["python", /^[ \t]*(def \w+ ?\([^)]*\)( ?->.*)? ?:|class \w+ ?(\(\w*\))? ?:[ \t]*$|from [\w.]+ import )/m],
  ["ruby", /^[ \t]*end[ \t]*$/m],
  ["rust", /\bfn \w+ ?[(<]|Vec<Vec</],
  ["kotlin", /\bfun \w+ ?\(|\bIntArray\b/],
  ["swift", /\[\[Int\]\]/],
  ["php", /<\?php|\bfunction \w+ ?\(&?\$/],
  ["dart", /\bList<List<int>> ?\w+\) ?\{(?![\s\S]*\.(Count|Length)\b)/],
  ["go", /\bfunc (\([^)]*\) ?)?\w+ ?\(|\[\] ?\[\]int\b/],
  [
    "csharp",
    /^[ \t]*using System\b|\.(Length|GetLength)\b|\bMath\.(Max|Min)\(|\bint ?\[,\]|\bCalculateMinimumHP ?\(int ?\[/m,
  ],
  ["cpp", /\bvector ?<|\bstd::|\busing namespace\b|\bpublic ?:|#include ?<(bits\/|\w+>)/],
  [
    "java",
    /\b(int|long|Integer) ?\[\] ?\[\]|\bint(\[\])? \w+ ?(\[\])?\[\] ?[,)]|\bimport java\.|\b(public|private|static) int\b.*\(.*List</,
  ],
  ["c", /\bint ?\* ?\*|#include ?<|\bint \w+ ?\((const )?int\b/],
  ["typescript", /[\w)?] ?: ?(readonly )?(number\b|Array<|any\[)/],
  ["javascript", /\bfunction\b[\w\s$]*\([^)]*\)\s*\{|^[ \t]*(export )?(var|let|const) [\w$]+ ?=|\) ?=>/m],
];

/** The language that some code is plainly in. */
export function guessLanguage(code: string): KnownLanguage | undefined {
  const bare = code
    .slice(0, 50_000)
    .replace(NOT_CODE, "")
    .replace(/[^\S\n]+/g, " ");
  return SIGNS.find(([, sign]) => sign.test(bare))?.[0];
}

export function inEditor(language: KnownLanguage): EditorLanguage {
  return SOLUTION_LANGUAGES.find((runnable) => runnable === language) ?? "other";
}

/** Whether code that looks like one language may well be meant as another. */
export function passesFor(looksLike: EditorLanguage, meant: EditorLanguage): boolean {
  return looksLike === meant || ["javascript typescript", "c cpp"].includes(`${looksLike} ${meant}`);
}

export function nameOf(language: EditorLanguage, words: { other: string }): string {
  return language === "other" ? words.other : LANGUAGE_NAMES[language];
}
