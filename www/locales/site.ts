// The words that only the full site needs, kept apart so that the embedded element does not carry them.

import each from "each-locale:site";
import type { site } from "./en/site.js";
import { Translations } from "./translations.js";

export type SiteWords = typeof site;

export const SITE_WORDS = new Translations<SiteWords>(each);
