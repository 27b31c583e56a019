// Turning from one mode to another by the header's tabs.

import type { Method } from "../engine/internal.js";
import type { Dungeon } from "../model/dungeon.js";
import { switchTo } from "../model/navigation.js";
import { withProgressIfLarge } from "../model/progress.js";
import { allMethods, methodOf } from "../model/selectors.js";
import type { Mode } from "../model/state.js";
import type { Site } from "../site/site.js";

/** Past this, trying every wrong method would hold up the tab. */
const MOST_ROOMS_TRIED = 40_000;

/** The right method that was set aside when Compare opened on a wrong one. */
let setAside: Method | undefined;

/** The subtlest wrong method that this dungeon defeats, or else the simplest. */
function worthComparing(dungeon: Dungeon): Method {
  const wrong = allMethods().flatMap(({ method, family }) => (family === "wrong" ? [method] : []));
  const fails = (method: Method) => dungeon.trace(method).answer !== dungeon.minHealth();
  return (dungeon.rows * dungeon.cols <= MOST_ROOMS_TRIED && wrong.findLast(fails)) || (wrong[0] as Method);
}

export function openMode(site: Site, mode: Mode): void {
  const { store } = site;
  site.showCheck(false);
  if (mode === store.state.mode) return;
  const restored = store.state.mode === "compare" ? setAside : undefined;
  setAside = mode === "compare" && methodOf(store.state).family !== "wrong" ? store.state.method : undefined;
  const method = setAside ? worthComparing(store.state.dungeon) : (restored ?? store.state.method);
  withProgressIfLarge(store, () => switchTo(store, { mode, method }));
}
