// Undo and redo. It lives on the JavaScript heap, so wasm memory stays level however long one edits.

import type { Change } from "./dungeon.js";

/** What puts the dungeon as it was, and whose it was then. */
export interface Reversal {
  change: Change;
  entry: string | null;
}

/** Makes a reversal, and returns the one that undoes it in turn. */
type Reverse = (reversal: Reversal) => Reversal;

/** Four dungeons of the largest size. Past this, the oldest changes are forgotten. */
const MOST_CELLS = 4 * 4096 * 4096;

function cellsOf(reversal: Reversal | undefined): number {
  return reversal && "grid" in reversal.change ? reversal.change.grid.cells.length : 0;
}

export class History {
  #past: Reversal[] = [];
  #future: Reversal[] = [];

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  record(reversal: Reversal): void {
    this.#future = [];
    this.#past.push(reversal);
    if (cellsOf(reversal) === 0) return;
    let held = this.#past.reduce((sum, each) => sum + cellsOf(each), 0);
    while (held > MOST_CELLS) held -= cellsOf(this.#past.shift());
  }

  /** Returns the reversal that it made, if there was one. */
  undo(reverse: Reverse): Reversal | undefined {
    return move(this.#past, this.#future, reverse);
  }

  redo(reverse: Reverse): Reversal | undefined {
    return move(this.#future, this.#past, reverse);
  }

  clear(): void {
    this.#past = [];
    this.#future = [];
  }
}

function move(from: Reversal[], to: Reversal[], reverse: Reverse): Reversal | undefined {
  const reversal = from.pop();
  if (reversal) to.push(reverse(reversal));
  return reversal;
}
