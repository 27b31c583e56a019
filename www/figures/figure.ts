// A screen as a standalone SVG: the boards, the strip, the formula and the sentence.

import { spoken } from "../screen/formula.js";
import { layoutOf, paintBoards } from "./boards.js";
import { paintFormula } from "./formula.js";
import type { Picture } from "./pictures.js";
import { paintLegend, paintStrip } from "./strip.js";
import type { FigureStyle } from "./style.js";
import { AT_END, BOLD, type Content, escaped, label, moved, tag } from "./svg.js";
import { widthOf, wrap } from "./text.js";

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
  strip: boolean;
  lines: number;
}

export function allowanceFor(style: FigureStyle, pictures: readonly Picture[]): Allowance {
  return {
    strip: pictures.some(({ strip }) => strip),
    lines: Math.max(...pictures.map((picture) => linesOf(style, picture).length)),
  };
}

function linesOf(style: FigureStyle, { narration, reply }: Picture): string[] {
  return [narration.sentence, reply?.text ?? ""].flatMap((text) =>
    wrap(style, text, SENTENCE_SIZE, style.spaces[0].width),
  );
}

export function paintFigure(
  style: FigureStyle,
  picture: Picture,
  allowance = allowanceFor(style, [picture]),
): string {
  const { palette } = style;
  const { narration, strip, legend, footer } = picture;
  const layout = layoutOf(style, picture.boards);
  const boards = paintBoards(style, picture.boards, layout);
  const inner = Math.ceil(Math.max(style.spaces[0].width, boards.width));

  let bottom = boards.height;
  const row = (height: number, ...content: Content[]) => {
    bottom += height;
    return moved({ x: 0, y: bottom - height / 2 }, content);
  };
  const small = (text: string, x: number, anchor = {}) =>
    label(text, { x, y: 6 }, 12, { fill: palette.muted, ...anchor });
  const lines = linesOf(style, picture);
  const rows = [
    allowance.strip && row(STRIP, strip && moved({ x: 0, y: 6 }, paintStrip(style, strip, inner))),
    !!legend?.length && row(STRIP * 0.7, paintLegend(style, legend, layout.numbers)),
    tag(
      "g",
      { class: "explanation" },
      row(LEAD, moved({ x: 3, y: 4 }, lead(style, picture, inner - 3))),
      Array.from({ length: allowance.lines }, (_, index) =>
        row(LINE, label(lines[index] ?? "", { x: 3, y: 0 }, SENTENCE_SIZE)),
      ),
    ),
    footer && row(FOOTER, small(footer[0], 3), small(footer[1], inner, AT_END)),
  ];

  const [width, height] = [inner + 2 * MARGIN, Math.ceil(bottom) + 2 * MARGIN - 6];
  return tag(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      "xmlns:xlink": "http://www.w3.org/1999/xlink",
      "xml:lang": style.language,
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

function lead(style: FigureStyle, { narration: { formula, headline = "" } }: Picture, width: number): string {
  if (formula) return paintFormula(formula, width, style.palette);
  const shrink = Math.min(1, width / widthOf(style, headline, HEADLINE_SIZE, 700));
  return label(headline, { x: 0, y: 0 }, HEADLINE_SIZE * shrink, BOLD);
}
