import type { Language } from "../locales/languages.js";
import { MESSAGES, type Messages } from "../locales/messages.js";
import type { Size } from "../screen/layout.js";
import { type Palette, paletteFor, type Shade } from "../screen/palette.js";

/** A figure's language and colours, which need not be the page's. */
export interface FigureStyle {
  language: Language;
  t: Messages;
  shade: Shade;
  palette: Palette;
  /** The sizes that the boards may take. The first in which they are illustrated is used. */
  spaces: [Size, ...Size[]];
}

/** Two boards of three rooms each, and then as large as a figure may grow for the sake of its numbers. */
const SPACES: FigureStyle["spaces"] = [
  { width: 736, height: 348 },
  { width: 1256, height: 720 },
];

/** The language must have been loaded. */
export function figureStyle(language: Language, shade: Shade): FigureStyle {
  return { language, t: MESSAGES.get(language), shade, palette: paletteFor(shade), spaces: SPACES };
}
