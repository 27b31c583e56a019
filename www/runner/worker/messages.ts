// What the Python and JavaScript runtimes say themselves, in every language of the site.

import each from "each-locale:runtimes";
import { runtimes } from "../../locales/en/runtimes.js";
import { inEveryLocale } from "../../locales/translations.js";
import type { Message } from "../protocol.js";

type Words = typeof runtimes;
type Sentences = Record<string, (...names: string[]) => string>;

function message(key: string) {
  return (...names: string[]): Message =>
    inEveryLocale<Sentences>(each, (words) => words[key]?.(...names) ?? key);
}

export const RUNTIME_MESSAGES = Object.fromEntries(
  Object.keys(runtimes).map((key) => [key, message(key)]),
) as {
  [Key in keyof Words]: (...names: Parameters<Words[Key]>) => Message;
};
