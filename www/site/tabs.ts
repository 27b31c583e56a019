// Turning from one mode to another by the header's tabs.

import type { Method } from "../engine/internal.js";
import { trace } from "../engine/trace.js";
import { turnTo } from "../model/playback.js";
import { slowly } from "../model/slowly.js";
import type { Mode } from "../model/state.js";
import { methodProfiles, type Store } from "../model/store.js";
import type { Site } from "./site.js";

/** Past this, trying every wrong method would hold up the tab. */
const MOST_ROOMS_TRIED = 40_000;

/** The right method that was set aside when Compare opened on a wrong one. */
let setAside: Method | undefined;

/** The subtlest wrong method that this dungeon defeats, or else the simplest. */
function worthComparing({ scene }: Store): Method {
  const wrong = methodProfiles().flatMap(({ method, family }) => (family === "wrong" ? [method] : []));
  const fails = (method: Method) => trace(scene.grid(), { method }).answer !== scene.minHealth();
  return (scene.rows * scene.cols <= MOST_ROOMS_TRIED && wrong.findLast(fails)) || (wrong[0] as Method);
}

export function openMode(site: Site, mode: Mode): void {
  const { store } = site;
  site.showCheck(false);
  if (mode === store.state.mode) return;
  const restored = store.state.mode === "compare" ? setAside : undefined;
  setAside = mode === "compare" && store.profile.family !== "wrong" ? store.state.method : undefined;
  const method = setAside ? worthComparing(store) : (restored ?? store.state.method);
  slowly(store, () => turnTo(store, { mode, method }));
}
