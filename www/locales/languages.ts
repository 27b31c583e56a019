/** Each has a folder of its name here. The first is the fallback. */
export const LANGUAGES = {
  en: { name: "English", tags: /^en\b/i },
  "zh-Hans": { name: "中文", tags: /^zh\b/i },
};

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as [Language, ...Language[]];

/** The language that we have for a tag such as `zh-CN`. */
export function languageOf(tag: string | null | undefined): Language {
  return LANGUAGE_CODES.find((code) => LANGUAGES[code].tags.test(tag ?? "")) ?? LANGUAGE_CODES[0];
}
