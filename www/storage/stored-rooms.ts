// A dungeon's rooms in the form that the storage is given.

import { yieldToPage } from "../model/yield-to-page.js";
import type { FlatGrid } from "../wasm/internal.js";

export const VERSION = 2;

/** Storing a larger array would hold up the page. A blob is stored by reference, and can be made in parts. */
const MOST_ROOMS_IN_ARRAY = 2_000_000;
const ROOMS_IN_PART = 1_000_000;

interface RoomsRecord {
  v: number;
  rows: number;
  cols: number;
  cells: Int32Array | Blob;
}

export async function gridOf(record: RoomsRecord | undefined): Promise<FlatGrid | undefined> {
  if (record?.v !== VERSION) return undefined;
  const { rows, cols, cells } = record;
  return { rows, cols, cells: cells instanceof Blob ? new Int32Array(await cells.arrayBuffer()) : cells };
}

export class StoredRooms {
  readonly #parts: Blob[] = [];

  constructor(readonly grid: FlatGrid) {}

  /** Does the copying for `record` ahead, a part at a time, for as long as it is `wanted`. */
  async prepare(wanted: () => boolean): Promise<void> {
    while (!this.#isPrepared && wanted()) {
      await yieldToPage();
      if (!this.#isPrepared) this.#addPart();
    }
  }

  record(): RoomsRecord {
    const { rows, cols, cells } = this.grid;
    while (!this.#isPrepared) this.#addPart();
    return { v: VERSION, rows, cols, cells: this.#parts.length > 0 ? new Blob(this.#parts) : cells };
  }

  get #isPrepared(): boolean {
    const { length } = this.grid.cells;
    return length <= MOST_ROOMS_IN_ARRAY || this.#parts.length * ROOMS_IN_PART >= length;
  }

  #addPart(): void {
    const start = this.#parts.length * ROOMS_IN_PART;
    this.#parts.push(new Blob([this.grid.cells.subarray(start, start + ROOMS_IN_PART) as BlobPart]));
  }
}
