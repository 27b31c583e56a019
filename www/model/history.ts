// Undo and redo. It lives on the JavaScript heap, so wasm memory stays level however long one edits.

import type { Change } from "./dungeon.js";

/** Four dungeons of the largest size. Past this, the oldest changes are forgotten. */
const MOST_CELLS = 4 * 4096 * 4096;

export class History {
  #past: Change[] = [];
  #future: Change[] = [];

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  record(reversal: Change): void {
    this.#future = [];
    this.#past.push(reversal);
    if ("at" in reversal) return;
    const cells = (change: Change | undefined) => (change && "grid" in change ? change.grid.cells.length : 0);
    let held = this.#past.reduce((sum, change) => sum + cells(change), 0);
    while (held > MOST_CELLS) held -= cells(this.#past.shift());
  }

  /** `apply` makes a change and returns its reversal. */
  undo(apply: (change: Change) => Change): void {
    const change = this.#past.pop();
    if (change) this.#future.push(apply(change));
  }

  redo(apply: (change: Change) => Change): void {
    const change = this.#future.pop();
    if (change) this.#past.push(apply(change));
  }

  clear(): void {
    this.#past = [];
    this.#future = [];
  }
}
