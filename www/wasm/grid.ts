// Moving grids across the boundary in one piece, since a call per room would cost more than solving.

import type { FlatGrid } from "./built/core/bindings.js";

/** A dungeon as an array of rows, or as its rooms row after row. */
export type Grid = number[][] | { rows: number; cols: number; cells: Int32Array };

/** Nothing larger is worth allocating before Rust has seen its size. */
const MOST_CELLS = 2 ** 24;

/** The last buffer that `withPacked` lent out. Held weakly, so that it never costs memory for long. */
let spare: WeakRef<ArrayBufferLike> | undefined;

/** Packs a well-formed array of rows. Anything else passes unchanged, for Rust to say what is wrong. */
export function packed(grid: Grid): Grid {
  return pack(grid) ?? grid;
}

/** Like `packed`, for a `use` that keeps nothing: fresh memory would cost more than solving does. */
export function withPacked<T>(grid: Grid, use: (grid: Grid) => T): T {
  const buffer = spare?.deref();
  // Taken while in use, since a getter on a row could call back into the solver.
  spare = undefined;
  const flat = pack(grid, buffer);
  const result = use(flat ?? grid);
  const used = flat && Array.isArray(grid) ? flat.cells.buffer : buffer;
  spare = used && new WeakRef(used);
  return result;
}

function pack(grid: Grid, buffer?: ArrayBufferLike): FlatGrid | undefined {
  try {
    return Array.isArray(grid) ? packRows(grid, buffer) : inThisRealm(grid);
  } catch {
    // Rust meets the same exception, from a getter or a proxy, and refuses the grid.
    return undefined;
  }
}

function packRows(grid: unknown[], buffer?: ArrayBufferLike): FlatGrid | undefined {
  if (!Array.isArray(grid[0])) return undefined;
  const rows = grid.length;
  const cols = grid[0].length;
  if (rows * cols > MOST_CELLS) return undefined;
  const fits = buffer && buffer.byteLength >= rows * cols * Int32Array.BYTES_PER_ELEMENT;
  const cells = fits ? new Int32Array(buffer, 0, rows * cols) : new Int32Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    const line = grid[row];
    if (!Array.isArray(line) || line.length !== cols || !packRow(line, cells, row * cols)) return undefined;
  }
  return { rows, cols, cells };
}

/** An `Int32Array` from another frame is not an instance of ours, but its memory can be viewed as one. */
function inThisRealm({ rows, cols, cells }: FlatGrid): FlatGrid | undefined {
  if (cells[Symbol.toStringTag] !== "Int32Array" || (cells as unknown) instanceof Int32Array)
    return undefined;
  return { rows, cols, cells: new Int32Array(cells.buffer, cells.byteOffset, cells.length) };
}

function packRow(line: unknown[], cells: Int32Array, start: number): boolean {
  for (let col = 0; col < line.length; col++) {
    const room = line[col];
    if (typeof room !== "number" || (room | 0) !== room) return false;
    cells[start + col] = room;
  }
  return true;
}

export function toRows(cells: Int32Array | Float64Array, cols: number): number[][] {
  return Array.from({ length: cells.length / cols }, (_, row) => {
    const line = new Array<number>(cols);
    for (let col = 0; col < cols; col++) line[col] = cells[row * cols + col] as number;
    return line;
  });
}

export function nested(grid: FlatGrid): number[][] {
  return toRows(grid.cells, grid.cols);
}

export function copied({ rows, cols, cells }: FlatGrid): FlatGrid {
  return { rows, cols, cells: cells.slice() };
}
