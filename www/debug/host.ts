import type { Locale } from "../locales/locales.js";
import type { Dungeon } from "../model/dungeon.js";
import type { FlatGrid, Method } from "../wasm/internal.js";

/** All that Debug asks of the page around it. That page also defines `<dungeon-dp>`, and adopts debug.css. */
export interface DebugHost {
  /** After changing it, the host loads `DEBUG_WORDS` in it, and draws the view again. */
  readonly locale: Locale;
  /** The student's own. Each edit of it is a new object. */
  readonly dungeon: Dungeon;
  /** Shows one of our methods on a dungeon, which must not be changed. */
  watch(grid: FlatGrid, method: Method, step?: number): void;
  /** Shows why a wrong method fails, if possible on this dungeon. */
  compare(grid: FlatGrid, method: Method): void;
}
