// The words of the Check tab, which are fetched with it.

import { check as en } from "./en/check.js";
import type { Language } from "./index.js";
import { check as zhHans } from "./zh-Hans/check.js";

export type CheckWords = typeof en;

export const CHECK_WORDS: Record<Language, CheckWords> = { en, "zh-Hans": zhHans };
