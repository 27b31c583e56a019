// The words that only the full site needs, kept apart so that the embedded element does not carry them.

import { site as en } from "./en/site.js";
import type { Language } from "./index.js";
import { site as zhHans } from "./zh-Hans/site.js";

export type SiteWords = typeof en;

export const SITE_WORDS: Record<Language, SiteWords> = { en, "zh-Hans": zhHans };
