// The values that a board holds, which set its type size and its heat map's colours.

import { signed } from "../locales/format.js";
import { wholeOf } from "./grid.js";
import type { Board, CellSource } from "./screen.js";

/** Estimated from at most this many rows and columns, so that it costs the same at every size. */
const SAMPLED = 48;
/** The share of values that may lie past each end of the colours, so that an outlier does not take them all. */
const OUTLIERS = 0.02;

export interface ValueRange {
  /** Characters in the longest value. */
  digits: number;
  /** The values at the two ends of the colours. */
  low: number;
  high: number;
}

const ranges = new WeakMap<CellSource, ValueRange>();

export function rangeOf({
  holds,
  source,
  finished = source,
}: Pick<Board, "holds" | "source" | "finished">): ValueRange {
  const range = ranges.get(finished) ?? measure(finished, holds === "rooms");
  ranges.set(finished, range);
  return range;
}

function measure(source: CellSource, rooms: boolean): ValueRange {
  const [height, width] = [Math.min(source.rows, SAMPLED), Math.min(source.cols, SAMPLED)];
  const values = source.sample(wholeOf(source), height, width).values.filter(Number.isFinite);
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const digits = Math.max(signed(least).length, (rooms ? signed(most) : String(most)).length);
  // Rooms go by their size, with even ends, which puts an empty room on the middle colour.
  const sorted = (rooms ? values.map(Math.abs).filter(Boolean) : values).sort();
  const skipped = Math.min(Math.ceil(sorted.length * OUTLIERS), Math.floor(sorted.length / 4));
  const [low = 1, high = 1] = [sorted[skipped], sorted.at(-1 - skipped)];
  return { digits, low: rooms ? -high : low, high };
}
