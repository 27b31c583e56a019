// What is written in a cell, and how large.

import { num, pair, signed } from "../locales/format.js";
import { clamp } from "./grid.js";
import { ILLUSTRATED } from "./layout.js";
import type { Cell } from "./screen.js";

/** Pixels that a cell needs for each line of pairs. */
const PAIR_LINE = 20;
const LINE_HEIGHT = 1.2;

export interface TextLine {
  text: string;
  size: number;
  /** Its middle, below that of the cell. */
  y: number;
  /** A count beside the value, not a part of it. */
  isCount?: boolean;
}

/** The sizes of a cell's parts, in pixels. */
export interface CellMetrics {
  scale: number;
  /** The space around it, the thickness of its border and the radius of its corners. */
  seam: number;
  rim: number;
  radius: number;
}

export function cellMetrics(scale: number): CellMetrics {
  const [seam, rim] = [clamp(scale * 0.028, 1, 3), clamp(scale * 0.04, 2, 3)];
  return { scale, seam, rim, radius: clamp(scale * 0.09, 3, 14) };
}

/** In ems, for bold digits in the widest of the usual fonts. */
export function widthInEms(text: string): number {
  const narrow = text.match(/[(),\s]/g)?.length ?? 0;
  return 0.68 * text.length - 0.3 * narrow;
}

/** The largest size up to `preferred` at which a text, and any of `digits` characters, fits. */
function fitted({ scale, seam, rim }: CellMetrics, text: string, digits: number, preferred: number): number {
  return Math.min(preferred, (scale - 2 * seam - 1.5 * rim) / Math.max(widthInEms(text), 0.68 * digits));
}

export function roomLine(value: number, digits: number, metrics: CellMetrics, pictured: boolean): TextLine {
  const { scale } = metrics;
  const preferred = scale < ILLUSTRATED ? 8 + scale * 0.2 : Math.max(12, scale * 0.2);
  const text = signed(value);
  return { text, size: fitted(metrics, text, digits, preferred), y: pictured ? scale * 0.2 : 0 };
}

export function valueText({ look, value, text }: Cell): string {
  if (value !== null || text) return text ?? num(value ?? 0);
  return look === "pending" ? "?" : look === "dead" ? "✕" : "";
}

/** As many of a cell's pairs as fit in `most` entries, the last of which counts the rest. */
export function pairTexts(
  { pairs = [], count = pairs.length }: Cell,
  most = Number.POSITIVE_INFINITY,
): string[] {
  // A recursion's cell has a count too, of its calls.
  if (pairs.length === 0) return [];
  const shown = pairs.slice(0, count > most ? most - 1 : most).map(pair);
  return count > shown.length ? [...shown, `+${count - shown.length}`] : shown;
}

/** A pair that would be smaller on one line is written on two. */
const LEAST_PAIR_SIZE = 8;

export function valueLines(cell: Cell, digits: number, metrics: CellMetrics): TextLine[] {
  const { scale } = metrics;
  const { pairs: [first] = [], count = 0 } = cell;
  const line = (text: string, preferred: number, digits = 0) => ({
    text,
    size: fitted(metrics, text, digits, preferred),
  });
  if (first && scale >= ILLUSTRATED) {
    const texts = pairTexts(cell, Math.min(4, Math.floor(scale / PAIR_LINE)));
    const size = Math.min(...texts.map((text) => line(text, Math.max(12, scale * 0.18)).size));
    if (size >= LEAST_PAIR_SIZE)
      return stacked(texts.map((text) => ({ text, size, isCount: text.startsWith("+") })));
  }
  const text = valueText(cell);
  const preferred = Math.max(8 + scale * 0.18, scale * 0.24);
  const second = count > 1 ? `×${count}` : first && num(first.total);
  if (!second) return text ? stacked([line(text, preferred, digits)]) : [];
  const below = { ...line(second, clamp(scale * 0.3, 7, 8 + scale * 0.06)), isCount: count > 1 };
  return stacked([line(text, Math.min(preferred, scale * 0.42), digits), below]);
}

function stacked(lines: Omit<TextLine, "y">[]): TextLine[] {
  let top = (-LINE_HEIGHT / 2) * lines.reduce((sum, { size }) => sum + size, 0);
  return lines.map((line) => {
    top += LINE_HEIGHT * line.size;
    return { ...line, y: top - (LINE_HEIGHT / 2) * line.size };
  });
}
