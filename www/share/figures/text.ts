// SVG does not lay out text, so lines are measured and broken here.

import { blankCanvas } from "./canvas.js";
import type { FigureStyle } from "./style.js";

/** Whoever opens the file may have only a wider font than the one that is measured. */
const SLACK = 1.1;
/** A piece that no line may begin with, and one that no line may end with. */
const CLINGS_BACK = /^[\s.,;:!?)\]…，。；：！？、）”]/;
const CLINGS_ON = /[([（“−+\u00a0]$/;

/** In ems. Monospaced fonts agree on this closely enough to place text by counting. */
export const MONO_CHARACTER = 0.602;

const ruler = blankCanvas({ width: 1, height: 1 });

/** The width to leave for a text. */
export function widthOf({ palette }: FigureStyle, text: string, size: number, weight = 400): number {
  ruler.font = `${weight} ${size}px ${palette.font}`;
  return ruler.measureText(text).width * SLACK;
}

/** A Chinese character, a space, or a run of anything else. */
const SEGMENT = /\p{Script=Han}|\s|[^\s\p{Script=Han}]+/gu;

/** The pieces between which a line may break. Chinese has no spaces to go by. */
function unbreakable(text: string): string[] {
  const pieces: string[] = [];
  for (const segment of text.match(SEGMENT) ?? []) {
    const clings = CLINGS_BACK.test(segment) || CLINGS_ON.test(pieces.at(-1) ?? "");
    pieces.push(clings ? (pieces.pop() ?? "") + segment : segment);
  }
  return pieces;
}

export function wrap(style: FigureStyle, text: string, size: number, width: number, weight = 400): string[] {
  const lines: string[] = [];
  for (const piece of unbreakable(text)) {
    const fits = widthOf(style, ((lines.at(-1) ?? "") + piece).trim(), size, weight) <= width;
    lines.push(fits ? (lines.pop() ?? "") + piece : piece);
  }
  return lines.map((line) => line.trim());
}
