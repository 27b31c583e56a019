// The words of the Check tab, which are fetched with it.

import each from "each-language:check";
import type { check } from "./en/check.js";
import { Translations } from "./translations.js";

export type CheckWords = typeof check;

export const CHECK_WORDS = new Translations<CheckWords>(each);
