// The programs shown beside the animation. A trailing `@cue` comment says which steps light a line.

import { languagesOf, load, python } from "listings:index";
import type { Code } from "../screen/screen.js";
import type { Method } from "../wasm/internal.js";

export const CODE_LANGUAGES = {
  py: "Python",
  js: "JavaScript",
  java: "Java",
  cpp: "C++",
  go: "Go",
  rs: "Rust",
};

export type CodeLanguage = keyof typeof CODE_LANGUAGES;

/** All the listings in one language. */
export interface Listings {
  language: CodeLanguage;
  sources: Partial<Record<Method, string>>;
}

export interface Line {
  text: string;
  cues: string[];
}

/** A name that is no field, function or array. */
const VARIABLE = /(?<![.\w])[a-z]+(?![\w([])/g;

export const PYTHON_LISTINGS: Listings = { language: "py", sources: python };

export async function loadListings(language: CodeLanguage): Promise<Listings> {
  return { language, sources: (await load[language]?.()) ?? {} };
}

export function codeLanguagesOf(method: Method): CodeLanguage[] {
  return (Object.keys(CODE_LANGUAGES) as CodeLanguage[]).filter((name) =>
    languagesOf[method]?.includes(name),
  );
}

/** In the chosen language if the method has a listing in it, and otherwise in Python. */
export function listing(chosen: Listings, method: Method): { language: CodeLanguage; lines: Line[] } {
  const { language, sources } = chosen.sources[method] ? chosen : PYTHON_LISTINGS;
  const lines = (sources[method] ?? "")
    .trimEnd()
    .split("\n")
    .map((line) => {
      const [text = "", cues] = line.split(/ +(?:#|\/\/) @/);
      return { text, cues: cues?.split(" @") ?? [] };
    });
  return { language, lines };
}

/** A listing at one step: which of its lines are lit, and the variables that those lines use. */
export function listingAt(chosen: Listings, { method, cues, variables }: Code) {
  const { language, lines } = listing(chosen, method);
  const marked = lines.map((line) => ({ text: line.text, lit: line.cues.some((cue) => cues.includes(cue)) }));
  const used = marked.flatMap(({ text, lit }) => (lit ? (text.match(VARIABLE) ?? []) : []));
  return { language, lines: marked, variables: variables.filter(({ name }) => used.includes(name)) };
}
