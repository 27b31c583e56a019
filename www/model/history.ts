// Undo and redo. It lives on the JavaScript heap, so wasm memory stays level however long one edits.

import type { Change } from "./dungeon.js";

/**
 * What a change did: it edited the dungeon, or opened another, or saved a new one in My dungeons, as a
 * paste or the first edit of a visit does.
 */
export type ChangeKind = "edit" | "open" | "save";

/** What puts the dungeon as it was, and its id in My dungeons then. */
export interface Reversal {
  change: Change;
  kind: ChangeKind;
  savedId: string | null;
}

/** Makes a reversal, and returns the one that undoes it in turn. */
type Reverse = (reversal: Reversal) => Reversal;

export type Way = "undo" | "redo";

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

  /** The reversal that would be made next. */
  next(way: Way): Reversal | undefined {
    return this.#stacks(way)[0].at(-1);
  }

  record(reversal: Reversal): void {
    this.#future = [];
    this.#past.push(reversal);
    if (cellsOf(reversal) === 0) return;
    let held = this.#past.reduce((sum, each) => sum + cellsOf(each), 0);
    while (held > MOST_CELLS) held -= cellsOf(this.#past.shift());
  }

  /** Returns the reversal that it made, if there was one. It stays if `reverse` throws. */
  travel(way: Way, reverse: Reverse): Reversal | undefined {
    const [from, to] = this.#stacks(way);
    const reversal = from.at(-1);
    if (reversal) to.push(reverse(reversal));
    return from.pop();
  }

  clear(): void {
    this.#past = [];
    this.#future = [];
  }

  #stacks(way: Way): [from: Reversal[], to: Reversal[]] {
    return way === "undo" ? [this.#past, this.#future] : [this.#future, this.#past];
  }
}
