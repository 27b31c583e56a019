// A screen's table as text, with rows and columns numbered and the route in bold.

import { pairTexts, valueText } from "../screen/cell-text.js";
import { samePlace } from "../screen/grid.js";
import type { Board, Screen } from "../screen/screen.js";

export const MOST_CELLS = 10_000;

/** Rows of texts, the numbering included. */
function entries({ boards }: Screen, bold: (text: string) => string): string[][] {
  const { source, marks } = boards.find(({ panel }) => panel === "table") as Board;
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

export function markdown(screen: Screen): string {
  const [head = [], ...body] = aligned(
    entries(screen, (text) => `**${text}**`),
    3,
  );
  const rule = head.map(({ length }) => ":".padStart(length, "-"));
  return [head, rule, ...body].map((row) => `| ${row.join(" | ")} |\n`).join("");
}

/** An `array`, which LaTeX, MathJax and KaTeX all know without a package. */
export function latex(screen: Screen): string {
  const table = entries(screen, (text) => `\\mathbf{${text}}`);
  const symbols = table.map((row) =>
    row.map((text) => text.replace("✕", "\\times").replaceAll(") ", ")\\ ")),
  );
  const [head, ...body] = aligned(symbols, 1).map((row) => `  ${row.join(" & ")}`);
  const columns = `r|${"r".repeat((table[0]?.length ?? 1) - 1)}`;
  return `\\[\n\\begin{array}{${columns}}\n${head} \\\\ \\hline\n${body.join(" \\\\\n")}\n\\end{array}\n\\]\n`;
}
