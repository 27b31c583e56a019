// The language and theme that the student chose. Storage that fails costs only these, so it does so in silence.

import { type Language, languageOf } from "../locales/languages.js";
import type { Shade } from "../screen/palette.js";

const KEY = "dungeon-dp:preferences";
const VERSION = 1;

export interface Preferences {
  language?: Language;
  theme?: Shade;
}

export function readPreferences(): Preferences {
  try {
    const record = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return record.v === VERSION ? record : {};
  } catch {
    return {};
  }
}

export function savePreferences(change: Preferences): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...readPreferences(), ...change, v: VERSION }));
  } catch {}
}

/** The link's language, or else the one chosen before, or else the browser's. */
export function firstLanguage(): Language {
  return languageOf(
    /[#&]lang=([^&]+)/.exec(location.hash)?.[1] ?? readPreferences().language ?? navigator.language,
  );
}
