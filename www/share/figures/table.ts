// A screen's boards as text, with rows and columns numbered and the route in bold.

import { pairTexts, valueText } from "../../screen/cell-text.js";
import { samePlace } from "../../screen/grid.js";
import type { Board, Screen } from "../../screen/screen.js";

export const MOST_CELLS = 10_000;

/** Rows of texts, the numbering included. */
function entries({ source, marks }: Board, bold: (text: string) => string): string[][] {
  const { rows, cols } = source;
  const body = Array.from({ length: rows }, (_, row) => [
    String(row),
    ...source.cells({ row, col: 0, rows: 1, cols }).map((cell, col) => {
      const text = (pairTexts(cell).join(" ") || valueText(cell))
        .replaceAll("−", "-")
        .replaceAll("\u00a0", " ");
      return text && samePlace(marks.route?.[row + col], { row, col }) ? bold(text) : text;
    }),
  ]);
  return [["", ...Array.from({ length: cols }, (_, col) => String(col))], ...body];
}

/** Pads each column to one width, so that the source reads as a table too. */
function aligned(table: string[][], least: number): string[][] {
  const widths = table[0]?.map((_, col) => Math.max(least, ...table.map((row) => row[col]?.length ?? 0)));
  return table.map((row) => row.map((text, col) => text.padStart(widths?.[col] ?? 0)));
}

function caption({ title, note }: Board): string {
  return [title, note].filter(Boolean).join(" ");
}

export function markdown({ boards }: Pick<Screen, "boards">): string {
  const tables = boards.map((board) => {
    const [head = [], ...body] = aligned(
      entries(board, (text) => `**${text}**`),
      3,
    );
    const rule = head.map(({ length }) => ":".padStart(length, "-"));
    return `${caption(board)}\n\n${[head, rule, ...body].map((row) => `| ${row.join(" | ")} |\n`).join("")}`;
  });
  return tables.join("\n");
}

/**
 * KaTeX starts in maths and rejects `\[`, while a document starts in text and rejects a bare `array`.
 * A box that holds maths is valid in both. Titles are comments, since plain LaTeX cannot set Chinese.
 */
export function latex({ boards }: Pick<Screen, "boards">): string {
  const arrays = boards.map((board) => `% ${caption(board)}\n${array(board)}`);
  return `\\hbox{\\(\n${arrays.join("\\qquad\n")}\\)}\n`;
}

/** Ruled, and with room in its empty cells, so that it can be filled in by hand. */
function array(board: Board): string {
  const symbols = entries(board, (text) => `\\mathbf{${text}}`).map((row, index) =>
    row.map((text) =>
      text === "" && index > 0
        ? "\\quad"
        : text.replace("✕", "\\times").replace("∞", "\\infty").replaceAll(") ", ")\\ "),
    ),
  );
  const rows = aligned(symbols, 1).map((row) => `  ${row.join(" & ")} \\\\ \\hline\n`);
  return `\\begin{array}{${"r|".repeat(board.source.cols + 1)}}\n${rows.join("")}\\end{array}\n`;
}
