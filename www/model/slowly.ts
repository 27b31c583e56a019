import type { Store } from "./store.js";

/** From about this many rooms, solving anew takes long enough to notice. */
const MANY_ROOMS = 2_000_000;
/** Long enough for the progress bar to be drawn. It animates off the main thread. */
const SHOW_PROGRESS_MS = 40;

/** Runs an action at once, or behind a progress bar if it has many rooms to go through. */
export function slowly(store: Store, action: () => void, rooms = store.scene.rows * store.scene.cols): void {
  if (rooms < MANY_ROOMS) {
    action();
    return;
  }
  store.update({ busy: true });
  setTimeout(() => {
    action();
    store.update({ busy: false });
  }, SHOW_PROGRESS_MS);
}
