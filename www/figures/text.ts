// SVG does not lay out text, so lines are measured and broken here.

import { blankCanvas } from "./canvas.js";
import type { FigureStyle } from "./style.js";

/** Whoever opens the file may have only a wider font than the one that is measured. */
const SLACK = 1.1;
/** A piece that no line may begin with, and one that no line may end with. */
const CLINGS_BACK = /^[\s.,;:!?)\]…，。；：！？、）”]/;
const CLINGS_ON = /[([（“−+\u00a0]$/;

const ruler = blankCanvas({ width: 1, height: 1 });

/** The width to leave for a text. */
export function widthOf({ palette }: FigureStyle, text: string, size: number, weight = 400): number {
  ruler.font = `${weight} ${size}px ${palette.font}`;
  return ruler.measureText(text).width * SLACK;
}

/** The pieces between which a line may break. Chinese has no spaces to go by. */
function unbreakable(text: string, language: string): string[] {
  const pieces: string[] = [];
  for (const { segment } of new Intl.Segmenter(language, { granularity: "word" }).segment(text)) {
    const clings = CLINGS_BACK.test(segment) || CLINGS_ON.test(pieces.at(-1) ?? "");
    pieces.push(clings ? (pieces.pop() ?? "") + segment : segment);
  }
  return pieces;
}

export function wrap(style: FigureStyle, text: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const piece of unbreakable(text, style.language)) {
    const fits = widthOf(style, ((lines.at(-1) ?? "") + piece).trim(), size) <= width;
    lines.push(fits ? (lines.pop() ?? "") + piece : piece);
  }
  return lines.map((line) => line.trim());
}
