// What the Python and JavaScript runtimes say themselves, in every language of the site.

import { runtimeWords as en } from "../../locales/en/runtimes.js";
import { runtimeWords as zhHans } from "../../locales/zh-Hans/runtimes.js";
import type { Message } from "../protocol.js";

type Words = typeof en;

function inEveryLanguage(key: keyof Words) {
  const say = (words: Words, names: string[]) => (words[key] as (...names: string[]) => string)(...names);
  return (...names: string[]): Message => ({ en: say(en, names), "zh-Hans": say(zhHans, names) });
}

export const RUNTIME_MESSAGES = Object.fromEntries(
  Object.keys(en).map((key) => [key, inEveryLanguage(key as keyof Words)]),
) as { [Key in keyof Words]: (...names: Parameters<Words[Key]>) => Message };
