import { LANGUAGE_CODES, type Language } from "./languages.js";

/** What an `each-language:` import gives: the words themselves, or on the site a way to fetch them. */
export type EachLanguage<Words> = Record<Language, Words | (() => Promise<Words>)>;

/** One file of words in every language. */
export class Translations<Words extends object> {
  readonly #each: EachLanguage<Words>;

  constructor(each: EachLanguage<Words>) {
    this.#each = { ...each };
  }

  async load(language: Language): Promise<Words> {
    const words = this.#each[language];
    if (typeof words === "function") this.#each[language] = await words();
    return this.get(language);
  }

  /** In that language if it has been loaded, and otherwise in one that has. */
  get(language: Language): Words {
    return [this.#each[language], ...Object.values(this.#each)].find(
      (words) => typeof words !== "function",
    ) as Words;
  }
}

/** One sentence in every language, for a worker: it has them all, and is not told the page's. */
export function inEveryLanguage<Words extends object>(
  each: EachLanguage<Words>,
  say: (words: Words) => string,
): Record<Language, string> {
  const translations = new Translations(each);
  const sentences = LANGUAGE_CODES.map((language) => [language, say(translations.get(language))]);
  return Object.fromEntries(sentences);
}
