// The JavaScript that the wasm is held against. The typed versions are exact only within 32 bits.

import type { FlatGrid } from "../../www/wasm/internal.js";

/** Above every real need, yet still one of V8's small integers. */
const PAST_EDGE = 2 ** 30 - 1;

/** As editorials write it: a whole table of nested arrays, bordered with `Infinity`. */
export function textbook(dungeon: number[][]): number {
  const rows = dungeon.length;
  const cols = (dungeon[0] as number[]).length;
  const table = Array.from({ length: rows + 1 }, () => new Array<number>(cols + 1).fill(Infinity));
  (table[rows] as number[])[cols - 1] = 1;
  for (let row = rows - 1; row >= 0; row--) {
    for (let col = cols - 1; col >= 0; col--) {
      const down = (table[row + 1] as number[])[col] as number;
      const right = (table[row] as number[])[col + 1] as number;
      const room = (dungeon[row] as number[])[col] as number;
      (table[row] as number[])[col] = Math.max(1, Math.min(right, down) - room);
    }
  }
  return (table[0] as number[])[0] as number;
}

/** An `Int32Array` and one row of needs. */
export function tuned({ rows, cols, cells }: FlatGrid): number {
  return sweepRows(cells, rows, belowTheDungeon(cols));
}

/** Four rows a pass, so that the processor has four chains of cells to overlap. */
export function fourRows({ rows, cols, cells }: FlatGrid): number {
  const needs = belowTheDungeon(cols);
  for (let top = rows - 4; top >= 0; top -= 4) {
    let [first, second, third, fourth] = [PAST_EDGE, PAST_EDGE, PAST_EDGE, PAST_EDGE];
    for (let col = cols - 1, at = top * cols + col; col >= 0; col--, at--) {
      fourth = need(fourth, needs[col] as number, cells[at + 3 * cols] as number);
      third = need(third, fourth, cells[at + 2 * cols] as number);
      second = need(second, third, cells[at + cols] as number);
      first = need(first, second, cells[at] as number);
      needs[col] = first;
    }
  }
  return sweepRows(cells, rows % 4, needs);
}

function need(right: number, down: number, room: number): number {
  return Math.max(1, (Math.min(right, down) - room) | 0);
}

function belowTheDungeon(cols: number): Int32Array {
  return new Int32Array(cols).fill(PAST_EDGE).fill(1, -1);
}

function sweepRows(cells: Int32Array, rows: number, needs: Int32Array): number {
  const cols = needs.length;
  for (let row = rows - 1; row >= 0; row--) {
    let right = PAST_EDGE;
    for (let col = cols - 1; col >= 0; col--) {
      right = need(right, needs[col] as number, cells[row * cols + col] as number);
      needs[col] = right;
    }
  }
  return needs[0] as number;
}
