// The formula, each number on a chip in the colour of where it came from.

import type { Term } from "../../screen/formula.js";
import { TONES } from "../../screen/paint.js";
import type { Palette } from "../../screen/palette.js";
import { BOLD, CENTRED, label, tag } from "./svg.js";
import { MONO_CHARACTER } from "./text.js";

const LARGEST = 19;
/** A formula that would be smaller than this is broken into lines instead. */
const SMALLEST = 15;
const CHIP_PADDING = 0.25;

/** In ems. */
function lengthOf(terms: readonly Term[]): number {
  const length = (term: Term) =>
    typeof term === "string"
      ? term.length * MONO_CHARACTER
      : term.text.length * MONO_CHARACTER + 2 * CHIP_PADDING;
  return terms.reduce((sum, term) => sum + length(term), 0);
}

/** Each line is drawn along `y = 0`. */
export function formulaLines(terms: readonly Term[], width: number, palette: Palette): string[] {
  const size = Math.min(LARGEST, width / lengthOf(terms));
  if (size >= SMALLEST) return [paintLine(terms, size, palette)];
  const lines: Term[][] = [[]];
  for (const word of wordsOf(terms)) {
    const line = lines.at(-1) as Term[];
    if (lengthOf([...line, ...word]) * SMALLEST <= width) line.push(...word);
    else lines.push([" ", ...word]);
  }
  return lines.map((line) => paintLine(line, SMALLEST, palette));
}

/** The terms, grouped so that a line can break only before a space. */
function wordsOf(terms: readonly Term[]): Term[][] {
  const words: Term[][] = [[]];
  for (const piece of terms.flatMap((term): Term[] =>
    typeof term === "string" ? term.split(/(?= )/) : [term],
  )) {
    if (typeof piece === "string" && piece.startsWith(" ")) words.push([]);
    words.at(-1)?.push(piece);
  }
  return words;
}

function paintLine(terms: readonly Term[], size: number, palette: Palette): string {
  let x = 0;
  const drawn = terms.map((term) => {
    const left = x;
    x += lengthOf([term]) * size;
    if (typeof term === "string") return label(term, { x: left, y: 0 }, size, { "xml:space": "preserve" });
    const { fill, ink } = TONES[term.tone];
    const chip = { x: left, y: -0.7 * size, width: x - left, height: 1.4 * size, rx: 6 };
    return [
      tag("rect", { ...chip, fill: palette[fill] }),
      label(term.text, { x: (left + x) / 2, y: 0 }, size, { fill: palette[ink], ...BOLD, ...CENTRED }),
    ];
  });
  return tag("g", { "font-family": palette.mono }, drawn);
}
