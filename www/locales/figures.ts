// The words of the figure dialog, which are loaded with it.

import { figures as en } from "./en/figures.js";
import type { Language } from "./index.js";
import { figures as zhHans } from "./zh-Hans/figures.js";

export type FigureWords = typeof en;

export const FIGURE_WORDS: Record<Language, FigureWords> = { en, "zh-Hans": zhHans };
