// A screen's boards as LaTeX that needs no package, cut into parts that fit a page.

import type { Screen } from "../../screen/screen.js";
import type { MarkWords } from "./cell-entries.js";
import { aligned, type TextTable, textTable } from "./table.js";

/** The text of an `article` is 345 points wide and 46 lines high. The arrays around a table take some. */
const PAGE = { width: 310, lines: 40 };
const ROWS_IN_PART = 32;
/** In points: at least a bold digit's width, and what a column and the gap between two tables add. */
const CHARACTER = 5.8;
const COLUMN = 10.4;
const GAP = 30;

interface Part {
  source: string;
  width: number;
  lines: number;
}

/**
 * KaTeX starts in maths and rejects `\[`, while a document starts in text and rejects a bare `array`.
 * A box that holds maths is valid in both. A document cannot break a box, so each page has its own,
 * in a paragraph of its own.
 */
export function latex({ boards }: Pick<Screen, "boards">, words: MarkWords): string {
  const tables = boards.map((board) => textTable(board, words, (text) => `\\mathbf{${text}}`));
  // Tables abreast are centred on each other, so each has as many lines above it, and as many below.
  const keyLines = Math.max(...tables.map(({ key }) => key.length));
  const parts = tables.flatMap((table) =>
    partsOf({ ...table, key: Array.from({ length: keyLines }, (_, line) => table.key[line] ?? "") }),
  );
  const abreast =
    parts.length === boards.length && sum(parts.map(({ width }) => width + GAP)) - GAP <= PAGE.width;
  const boxes = abreast
    ? [parts.map(({ source }) => source).join("\n\\quad\n")]
    : runsWithin(parts, PAGE.lines, ({ lines }) => lines + 1).map((page) =>
        stack(
          page.map(({ source }) => source),
          " \\\\ \\\\\n",
        ),
      );
  return boxes.map((maths) => `\\hbox{\\(\n${maths}\n\\)}\n`).join("\n");
}

/** Every part has the title and the numbering, so it can be read alone. */
function partsOf({ title, note = "", rows: [head = [], ...body], key }: TextTable): Part[] {
  const widths = head.map(
    (number, col) => COLUMN + Math.max(...[head, ...body].map((row) => widthOf(row[col] ?? number))),
  );
  const [numbering = 0] = widths;
  const columns = runsWithin([...head.keys()].slice(1), PAGE.width - numbering, (col) => widths[col] ?? 0);
  const above = [`\\textbf{${prose(title)}}`, `\\textrm{${prose(note)}}`];
  const below = key.map((line) => `\\textrm{${prose(line)}}`);
  return runsWithin(body, ROWS_IN_PART, () => 1).flatMap((rows) =>
    columns.map((cols) => {
      const table = [head, ...rows].map((row) => [0, ...cols].map((col) => row[col] ?? ""));
      const captions = [title, note, ...key].map((text) => CHARACTER * text.length);
      return {
        source: stack([...above, ruled(table), ...below], " \\\\\n"),
        width: Math.max(numbering + sum(cols.map((col) => widths[col] ?? 0)), ...captions),
        lines: above.length + table.length + below.length,
      };
    }),
  );
}

/** With room in its empty cells, so that it can be filled in by hand. */
function ruled(table: string[][]): string {
  const symbols = table.map((row, index) =>
    row.map((text) => (text === "" && index > 0 ? "\\quad" : maths(text))),
  );
  const rows = aligned(symbols, 1).map((row) => `  ${row.join(" & ")} \\\\ \\hline\n`);
  return `\\begin{array}{${"r|".repeat(table[0]?.length ?? 0)}}\n${rows.join("")}\\end{array}`;
}

function stack(lines: string[], between: string): string {
  return `\\begin{array}{l}\n${lines.join(between)}\n\\end{array}`;
}

function maths(text: string): string {
  return text
    .replace("✕", "\\times")
    .replace(" ×", "\\,{\\times}")
    .replace("∞", "\\infty")
    .replaceAll(") ", ")\\ ");
}

function prose(text: string): string {
  return text.replace(/[×✕]/g, () => "$\\times$");
}

/** A sign is wider than a digit, and an empty cell is as wide as two. */
function widthOf(entry: string): number {
  const text = entry.replace(/^\\mathbf\{|\}$/g, "");
  return CHARACTER * Math.max(2, text.length + (text.match(/[-+×]/g)?.length ?? 0) * 0.6);
}

/** Cuts a list into runs whose sizes stay within a limit. An item that is larger stands alone. */
function runsWithin<Item>(items: Item[], limit: number, sizeOf: (item: Item) => number): Item[][] {
  const runs: Item[][] = [];
  let free = 0;
  for (const item of items) {
    if (sizeOf(item) > free) {
      runs.push([]);
      free = limit;
    }
    runs.at(-1)?.push(item);
    free -= sizeOf(item);
  }
  return runs;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
