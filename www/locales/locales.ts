/** Each has a folder of its name here. The first is the fallback. */
export const LOCALES = {
  en: { name: "English", tags: /^en\b/i },
  "zh-Hans": { name: "中文", tags: /^zh\b/i },
};

export type Locale = keyof typeof LOCALES;

export const LOCALE_CODES = Object.keys(LOCALES) as [Locale, ...Locale[]];

/** The language that we have for a tag such as `zh-CN`. */
export function localeOf(tag: string | null | undefined): Locale {
  return LOCALE_CODES.find((code) => LOCALES[code].tags.test(tag ?? "")) ?? LOCALE_CODES[0];
}
