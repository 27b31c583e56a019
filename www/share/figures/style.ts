import type { Locale } from "../../locales/locales.js";
import { MESSAGES, type Messages } from "../../locales/messages.js";
import type { Size } from "../../screen/layout.js";
import { type Palette, paletteFor, type Shade } from "../../screen/palette.js";

/** A figure's language, colours and shape, which need not be the page's. */
export interface FigureStyle {
  locale: Locale;
  t: Messages;
  shade: Shade;
  palette: Palette;
  /** For a phone: one board above the other, and short lines. */
  narrow: boolean;
  /** The sizes that the boards may take. The first in which they are illustrated is used. */
  spaces: [Size, ...Size[]];
}

/** Two boards of three rooms each, and then as large as a figure may grow for the sake of its numbers. */
const WIDE_SPACES: FigureStyle["spaces"] = [
  { width: 736, height: 348 },
  { width: 1256, height: 720 },
];

/** These are for each board. With its margins the figure is 360 pixels wide, so a phone does not shrink it. */
const NARROW_SPACES: FigureStyle["spaces"] = [
  { width: 336, height: 252 },
  { width: 336, height: 640 },
];

/** The language must have been loaded. */
export function figureStyle(locale: Locale, shade: Shade, narrow = false): FigureStyle {
  const spaces = narrow ? NARROW_SPACES : WIDE_SPACES;
  return { locale, t: MESSAGES.get(locale), shade, palette: paletteFor(shade), narrow, spaces };
}
