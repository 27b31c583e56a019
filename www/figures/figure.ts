// A still as a standalone SVG: the boards, the strip, the formula and the sentence.

import { spoken } from "../element/views/explanation.js";
import { drawBoards } from "./boards.js";
import { drawFormula } from "./formula.js";
import { widthOf, wrap } from "./lettering.js";
import type { Still } from "./still.js";
import { drawAside, drawShadeKey } from "./strip.js";
import type { Studio } from "./studio.js";
import { AT_END, BOLD, escaped, label, moved, tag } from "./svg.js";

const MARGIN = 22;
/** The heights of the rows under the boards. */
const STRIP = 48;
const LEAD = 50;
const LINE = 23;
const FOOTER = 26;
const HEADLINE_SIZE = 23;
const SENTENCE_SIZE = 16;

/** The room left for the parts that come and go, so that the frames of an animation are one size. */
export interface Allowance {
  aside: boolean;
  lines: number;
}

export function allowanceFor(studio: Studio, stills: readonly Still[]): Allowance {
  return {
    aside: stills.some(({ aside }) => aside),
    lines: Math.max(...stills.map((still) => linesOf(studio, still).length)),
  };
}

function linesOf(studio: Studio, { narration }: Still): string[] {
  return wrap(studio, narration.sentence, SENTENCE_SIZE, studio.space.width);
}

export function drawFigure(studio: Studio, still: Still, allowance = allowanceFor(studio, [still])): string {
  const { palette } = studio;
  const { narration, aside, footer } = still;
  const boards = drawBoards(studio, still.boards);
  const inner = Math.ceil(Math.max(studio.space.width, boards.width));

  let bottom = boards.height;
  const row = (height: number, ...content: (string | string[] | null | undefined)[]) => {
    bottom += height;
    return moved({ x: 0, y: bottom - height / 2 }, content);
  };
  const small = (text: string, x: number, anchor = {}) =>
    label(text, { x, y: 6 }, 12, { fill: palette.muted, ...anchor });
  const lines = linesOf(studio, still);
  const rows = [
    allowance.aside && row(STRIP, aside && moved({ x: 0, y: 6 }, drawAside(studio, aside, inner))),
    still.boards.some(({ shade }) => shade) && row(STRIP * 0.7, drawShadeKey(studio)),
    row(LEAD, moved({ x: 3, y: 4 }, lead(studio, still, inner - 3))),
    Array.from({ length: allowance.lines }, (_, index) =>
      row(LINE, label(lines[index] ?? "", { x: 3, y: 0 }, SENTENCE_SIZE)),
    ),
    footer && row(FOOTER, small(footer[0], 3), small(footer[1], inner, AT_END)),
  ];

  const [width, height] = [inner + 2 * MARGIN, Math.ceil(bottom) + 2 * MARGIN - 6];
  return tag(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      "xmlns:xlink": "http://www.w3.org/1999/xlink",
      "xml:lang": studio.language,
      role: "img",
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      fill: palette.ink,
      "font-family": palette.font,
      "stroke-linejoin": "round",
    },
    tag("title", {}, escaped(spoken(narration))),
    tag("rect", { width, height, fill: palette.surface }),
    moved({ x: MARGIN, y: MARGIN - 6 }, boards.drawing, rows),
  );
}

function lead(studio: Studio, { narration: { formula, headline = "" } }: Still, width: number): string {
  if (formula) return drawFormula(formula, width, studio.palette);
  const shrink = Math.min(1, width / widthOf(studio, headline, HEADLINE_SIZE, 700));
  return label(headline, { x: 0, y: 0 }, HEADLINE_SIZE * shrink, BOLD);
}
