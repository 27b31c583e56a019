// The student's code, kept in this browser only. docs/formats.md describes the records.

import { recall, remember } from "../site/storage.js";
import { SOLUTION_LANGUAGES, type SolutionLanguage } from "./reports.js";

const STARTERS: Record<SolutionLanguage, string> = {
  python:
    "class Solution:\n    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:\n        pass\n",
  javascript: "var calculateMinimumHP = function (dungeon) {\n    \n};\n",
};

export function isStarter(language: SolutionLanguage, code: string): boolean {
  return code === STARTERS[language];
}

export function recallDraft(language: SolutionLanguage): string {
  const { code } = recall<{ code: unknown }>(`draft:${language}`);
  return typeof code === "string" ? code : STARTERS[language];
}

export function rememberDraft(language: SolutionLanguage, code: string): void {
  remember(`draft:${language}`, { code });
}

export function recallLanguage(): SolutionLanguage {
  const { language } = recall<{ language: unknown }>("check");
  return SOLUTION_LANGUAGES.find((known) => known === language) ?? "python";
}

export function rememberLanguage(language: SolutionLanguage): void {
  remember("check", { language });
}
