// The student's code, kept in this browser only. docs/check.md describes the records.

import { recall, remember } from "../storage.js";
import { CODE_LANGUAGES, type CodeLanguage } from "./protocol.js";

const STARTERS: Record<CodeLanguage, string> = {
  python:
    "class Solution:\n    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:\n        pass\n",
  javascript: "var calculateMinimumHP = function (dungeon) {\n    \n};\n",
};

export function isStarter(language: CodeLanguage, code: string): boolean {
  return code === STARTERS[language];
}

export function recallDraft(language: CodeLanguage): string {
  const { code } = recall<{ code: unknown }>(`draft:${language}`);
  return typeof code === "string" ? code : STARTERS[language];
}

export function rememberDraft(language: CodeLanguage, code: string): void {
  remember(`draft:${language}`, { code });
}

export function recallLanguage(): CodeLanguage {
  const { language } = recall<{ language: unknown }>("check");
  return CODE_LANGUAGES.find((known) => known === language) ?? "python";
}

export function rememberLanguage(language: CodeLanguage): void {
  remember("check", { language });
}
