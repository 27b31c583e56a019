// A still's table as text, with rows and columns numbered and the route in bold.

import type { Board } from "../element/view.js";
import { samePlace } from "../model/state.js";
import type { Store } from "../model/store.js";
import { cellText, pairsOf } from "./cells.js";
import type { Still } from "./still.js";

export const MOST_CELLS = 10_000;

/** Rows of texts, the numbering included. */
function entries(store: Store, { boards }: Still, bold: (text: string) => string): string[][] {
  const board = boards.find(({ panel }) => panel === "table") as Board;
  const { rows, cols } = store.scene;
  const body = Array.from({ length: rows }, (_, row) => [
    String(row),
    ...store.traced.cells(board.layer, { row, col: 0, rows: 1, cols }).map((cell, col) => {
      const shown = cell.pairs.length > 0 ? pairsOf(cell).join(" ") : cellText(cell);
      const text = shown.replaceAll("−", "-").replaceAll("\u00a0", " ");
      return text && samePlace(board.route?.[row + col], { row, col }) ? bold(text) : text;
    }),
  ]);
  return [["", ...Array.from({ length: cols }, (_, col) => String(col))], ...body];
}

/** Pads each column to one width, so that the source reads as a table too. */
function aligned(table: string[][], least: number): string[][] {
  const widths = table[0]?.map((_, col) => Math.max(least, ...table.map((row) => row[col]?.length ?? 0)));
  return table.map((row) => row.map((text, col) => text.padStart(widths?.[col] ?? 0)));
}

export function markdown(store: Store, still: Still): string {
  const [head = [], ...body] = aligned(
    entries(store, still, (text) => `**${text}**`),
    3,
  );
  const rule = head.map(({ length }) => ":".padStart(length, "-"));
  return [head, rule, ...body].map((row) => `| ${row.join(" | ")} |\n`).join("");
}

/** An `array`, which LaTeX, MathJax and KaTeX all know without a package. */
export function latex(store: Store, still: Still): string {
  const table = entries(store, still, (text) => `\\mathbf{${text}}`);
  const symbols = table.map((row) =>
    row.map((text) => text.replace("×", "\\times").replaceAll(") ", ")\\ ")),
  );
  const [head, ...body] = aligned(symbols, 1).map((row) => `  ${row.join(" & ")}`);
  const columns = `r|${"r".repeat(store.scene.cols)}`;
  return `\\[\n\\begin{array}{${columns}}\n${head} \\\\ \\hline\n${body.join(" \\\\\n")}\n\\end{array}\n\\]\n`;
}
