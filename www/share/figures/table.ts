// A screen's boards as text, with rows and columns numbered and the route in bold.

import { samePlace } from "../../screen/grid.js";
import type { Board, Screen } from "../../screen/screen.js";
import { cellEntries, type MarkWords } from "./cell-entries.js";

export const MOST_CELLS = 10_000;

export interface TextTable {
  title: string;
  note: string | undefined;
  /** The first row and the first column are the numbering. */
  rows: string[][];
  /** What the marks in its cells mean. */
  key: string[];
}

export function textTable(board: Board, words: MarkWords, bold: (text: string) => string): TextTable {
  const { title, note, source, marks } = board;
  const { rows, key } = cellEntries(board, words);
  const body = rows.map((entries, row) => [
    String(row),
    ...entries.map((entry, col) => {
      const text = entry.replaceAll("−", "-").replaceAll("\u00a0", " ");
      return text && samePlace(marks.route?.[row + col], { row, col }) ? bold(text) : text;
    }),
  ]);
  return {
    title,
    note,
    rows: [["", ...Array.from({ length: source.cols }, (_, col) => String(col))], ...body],
    key,
  };
}

/** Pads each column to one width, so that the source reads as a table too. */
export function aligned(table: string[][], least: number): string[][] {
  const widths = table[0]?.map((_, col) => Math.max(least, ...table.map((row) => row[col]?.length ?? 0)));
  return table.map((row) => row.map((text, col) => text.padStart(widths?.[col] ?? 0)));
}

export function markdown({ boards }: Pick<Screen, "boards">, words: MarkWords): string {
  const tables = boards.map((board) => {
    const { title, note, rows, key } = textTable(board, words, (text) => `**${text}**`);
    const [head = [], ...body] = aligned(rows, 3);
    const rule = head.map(({ length }) => ":".padStart(length, "-"));
    const table = [head, rule, ...body].map((row) => `| ${row.join(" | ")} |`).join("\n");
    const caption = [title, note].filter(Boolean).join(" ");
    return `${[caption, table, key.join(" ")].filter(Boolean).join("\n\n")}\n`;
  });
  return tables.join("\n");
}
