// The formula, each number on a chip in the colour of where it came from.

import { formulaText, type Term } from "../screen/formula.js";
import { TONES } from "../screen/paint.js";
import type { Palette } from "../screen/palette.js";
import { BOLD, CENTRED, label, tag } from "./svg.js";

const LARGEST = 19;
/** In ems. Monospaced fonts agree on this closely enough for the chips to stay under their numbers. */
const CHARACTER = 0.602;
const CHIP_PADDING = 0.25;

/** It is drawn along the line `y = 0`, smaller if it would not fit in `width`. */
export function paintFormula(terms: readonly Term[], width: number, palette: Palette): string {
  const chips = terms.filter((term) => typeof term !== "string").length;
  const size = Math.min(LARGEST, width / (formulaText(terms).length * CHARACTER + chips * 2 * CHIP_PADDING));
  let x = 0;
  const drawn = terms.map((term) => {
    const left = x;
    if (typeof term === "string") {
      x += term.length * CHARACTER * size;
      return label(term, { x: left, y: 0 }, size, { "xml:space": "preserve" });
    }
    x += (term.text.length * CHARACTER + 2 * CHIP_PADDING) * size;
    const { fill, ink } = TONES[term.tone];
    return [
      tag("rect", {
        x: left,
        y: -0.7 * size,
        width: x - left,
        height: 1.4 * size,
        rx: 6,
        fill: palette[fill],
      }),
      label(term.text, { x: (left + x) / 2, y: 0 }, size, { fill: palette[ink], ...BOLD, ...CENTRED }),
    ];
  });
  return tag("g", { "font-family": palette.mono }, drawn);
}
