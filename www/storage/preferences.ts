// The language and theme that the student chose. Storage that fails costs only these, so it does so in silence.

import { type Locale, localeOf } from "../locales/locales.js";
import type { Shade } from "../screen/palette.js";
import { browserStorage } from "./web-storage.js";

const KEY = "dungeon-dp:preferences";
const VERSION = 1;

export interface Preferences {
  language?: Locale;
  theme?: Shade;
}

export function readPreferences(): Preferences {
  const record = browserStorage.read(KEY);
  return record.v === VERSION ? record : {};
}

export function savePreferences(change: Preferences): void {
  browserStorage.write(KEY, { ...readPreferences(), ...change, v: VERSION });
}

/** The link's language, or else the one chosen before, or else the browser's. */
export function firstLocale(): Locale {
  return localeOf(
    /[#&]lang=([^&]+)/.exec(location.hash)?.[1] ?? readPreferences().language ?? navigator.language,
  );
}
