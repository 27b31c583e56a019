// The words of the Debug tab, which are fetched with it.

import each from "each-locale:debug";
import type { debug } from "./en/debug.js";
import { Translations } from "./translations.js";

export type DebugWords = typeof debug;

export const DEBUG_WORDS = new Translations<DebugWords>(each);
