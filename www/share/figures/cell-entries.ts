// A board's cells as plain text, for tables and alt text. What a drawing shows by a look is written out.

import type { figures } from "../../locales/en/figures.js";
import { pairTexts, valueText } from "../../screen/cell-text.js";
import type { Board, Cell } from "../../screen/screen.js";

export type MarkWords = (typeof figures)["marks"];
type Mark = keyof MarkWords;

function marksOf({ look, value, count = 0, pairs = [] }: Cell): Mark[] {
  const holds: Record<Mark, boolean> = {
    forgotten: look === "ghost",
    notFinal: look === "pending" && value !== null,
    waiting: look === "pending" && value === null,
    dead: look === "dead",
    asked: count > 1 && pairs.length === 0,
  };
  return (Object.keys(holds) as Mark[]).filter((mark) => holds[mark]);
}

/** Such as `5`, `5?`, `[5]` or `5 ×2`. */
function entryOf(cell: Cell): string {
  const marks = marksOf(cell);
  const value = pairTexts(cell).join(" ") || valueText(cell);
  const text = marks.includes("forgotten") ? `[${value}]` : marks.includes("notFinal") ? `${value}?` : value;
  return marks.includes("asked") ? `${text} ×${cell.count}` : text;
}

/** The board's rows of texts, and what the marks among them mean. */
export function cellEntries({ source }: Board, words: MarkWords): { rows: string[][]; key: string[] } {
  const { rows, cols } = source;
  const cells = Array.from({ length: rows }, (_, row) => source.cells({ row, col: 0, rows: 1, cols }));
  const key = [...new Set(cells.flat().flatMap(marksOf))].map((mark) => words[mark]);
  return { rows: cells.map((row) => row.map(entryOf)), key };
}
