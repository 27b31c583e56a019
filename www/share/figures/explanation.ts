// The words under the boards: the formula or headline, the sentence, and the small print.

import { type Block, gap, line, stacked } from "./block.js";
import { formulaLines } from "./formula.js";
import type { Picture } from "./pictures.js";
import type { FigureStyle } from "./style.js";
import { AT_END, BOLD, label, tag } from "./svg.js";
import { widthOf, wrap } from "./text.js";

const ORIGIN = { x: 0, y: 0 };
const SENTENCE_SIZE = 16;
const SMALL_PRINT = 12;

export function paintExplanation(style: FigureStyle, { narration, reply }: Picture, width: number): Block {
  const { formula, headline = "", sentence } = narration;
  const headlineSize = style.narrow ? 19 : 23;
  const lead = formula
    ? formulaLines(formula, width - 3, style.palette)
    : wrap(style, headline, headlineSize, width, 700).map((text) => label(text, ORIGIN, headlineSize, BOLD));
  const sentences = [sentence, reply?.text ?? ""].flatMap((text) => wrap(style, text, SENTENCE_SIZE, width));
  const { height, drawing } = stacked([
    gap(14),
    ...lead.map((drawn) => line(style.narrow ? 26 : 30, drawn)),
    gap(6),
    ...sentences.map((text) => line(23, label(text, ORIGIN, SENTENCE_SIZE))),
  ]);
  return { height, drawing: tag("g", { class: "explanation" }, drawing) };
}

/** The step goes under the method where one line cannot hold both. */
export function paintFooter(style: FigureStyle, [method, progress]: [string, string], width: number): Block {
  const small = (text: string, x: number, anchor = {}) =>
    label(text, { x, y: 0 }, SMALL_PRINT, { fill: style.palette.muted, ...anchor });
  const lines =
    widthOf(style, `${method}   ${progress}`, SMALL_PRINT) <= width
      ? [[small(method, 0), small(progress, width - 3, AT_END)]]
      : [small(method, 0), small(progress, 0)];
  return stacked([gap(10), ...lines.map((drawn) => line(16, drawn))]);
}
