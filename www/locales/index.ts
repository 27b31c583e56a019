import { en } from "./en/index.js";
import { zhHans } from "./zh-Hans/index.js";

/** English sets the shape, so a sentence missing from another language fails the type check. */
export type Messages = typeof en;

export const MESSAGES = { en, "zh-Hans": zhHans } satisfies Record<string, Messages>;

export type Language = keyof typeof MESSAGES;

/** The language that we have for a tag such as `zh-CN`. */
export function languageOf(tag: string | null | undefined): Language {
  return /^zh\b/i.test(tag ?? "") ? "zh-Hans" : "en";
}
