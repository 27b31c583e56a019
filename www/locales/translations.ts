import type { Locale } from "./locales.js";

/** What an `each-locale:` import gives: the words themselves, or on the site a way to fetch them. */
export type EachLocale<Words> = Record<Locale, Words | (() => Promise<Words>)>;

/** One file of words in every language. */
export class Translations<Words extends object> {
  readonly #each: EachLocale<Words>;

  constructor(each: EachLocale<Words>) {
    this.#each = { ...each };
  }

  async load(locale: Locale): Promise<Words> {
    const words = this.#each[locale];
    if (typeof words === "function") this.#each[locale] = await words();
    return this.get(locale);
  }

  /** In that language if it has been loaded, and otherwise in one that has. */
  get(locale: Locale): Words {
    return [this.#each[locale], ...Object.values(this.#each)].find(
      (words) => typeof words !== "function",
    ) as Words;
  }
}
