// Showing a progress bar while long work runs.

import type { Store } from "./store.js";

/** From about this many rooms, solving anew takes long enough to notice. */
const MANY_ROOMS = 2_000_000;
/** Long enough for the bar to be drawn. It animates off the main thread. */
const SHOW_PROGRESS_MS = 40;

export async function withProgress<T>(store: Store, work: () => Promise<T>): Promise<T> {
  store.update({ busy: true });
  try {
    return await work();
  } finally {
    store.update({ busy: false });
  }
}

/** Runs an action at once, or behind the bar if it has many rooms to go through. */
export function withProgressIfLarge(store: Store, action: () => void, rooms?: number): void {
  const { rows, cols } = store.state.dungeon;
  if ((rooms ?? rows * cols) < MANY_ROOMS) action();
  else
    withProgress(store, () => new Promise((resolve) => setTimeout(resolve, SHOW_PROGRESS_MS)).then(action));
}
