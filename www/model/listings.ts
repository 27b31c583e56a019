// The programs shown beside the animation. A trailing `@cue` comment says which steps light a line.

import files from "listings:all";
import type { Method } from "../engine/internal.js";

export const CODE_LANGUAGES = {
  py: "Python",
  js: "JavaScript",
  java: "Java",
  cpp: "C++",
  go: "Go",
  rs: "Rust",
};

export type CodeLanguage = keyof typeof CODE_LANGUAGES;

export interface Line {
  text: string;
  cues: string[];
}

export function languagesOf(method: Method): CodeLanguage[] {
  return (Object.keys(CODE_LANGUAGES) as CodeLanguage[]).filter((language) => files[method]?.[language]);
}

export function listing(method: Method, language: CodeLanguage): Line[] {
  const lines = (files[method]?.[language] ?? "").trimEnd().split("\n");
  return lines.map((line) => {
    const [text = "", cues] = line.split(/ +(?:#|\/\/) @/);
    return { text, cues: cues?.split(" @") ?? [] };
  });
}
