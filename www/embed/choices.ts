// What an author chooses in the Embed dialog, and the settings that follow from it.

import { boundsOf, lengthOf } from "../model/selectors.js";
import { writeSetting } from "../model/settings.js";
import { PANELS, type Panel } from "../model/state.js";
import type { Store } from "../model/store.js";
import { clamp } from "../screen/grid.js";
import { type SettingTexts, settingTexts } from "../site/link.js";

export type Flag = "autoplay" | "loop" | "readonly";

export interface Choices extends Record<Flag, boolean> {
  panels: readonly Panel[];
  first: number;
  last: number;
}

/** What suits a column of prose. */
const USUAL_PANELS: readonly Panel[] = ["dungeon", "table", "explanation", "controls"];

export function initialChoices({ state }: Store): Choices {
  const [first, last] = boundsOf(state);
  const { autoplay, loop, readonly } = state;
  const panels = state.panels.length < PANELS.length ? state.panels : USUAL_PANELS;
  return { panels, first, last, autoplay, loop, readonly };
}

/** The flags that have an effect in the playground's mode. */
export function offeredFlags({ state }: Store): Flag[] {
  return state.mode === "watch" ? ["autoplay", "loop", "readonly"] : ["readonly"];
}

export function offersRange({ state }: Store): boolean {
  return state.mode === "watch" || state.mode === "predict";
}

/** Moves one end of the range, and the other with it if they would cross. */
export function moveEnd(
  choices: Choices,
  end: "first" | "last",
  to: number,
  length: number,
): Partial<Choices> {
  const step = clamp(Math.round(to), 0, length);
  return end === "first"
    ? { first: step, last: Math.max(step, choices.last) }
    : { first: Math.min(step, choices.first), last: step };
}

/** The playground's settings, less its theme, with the choices in place of its own. */
export function chosenSettings(store: Store, choices: Choices): SettingTexts {
  const { mode, method, step, speed, health } = settingTexts(store.state);
  const { first, last, panels } = choices;
  const excerpt = offersRange(store) && (first > 0 || last < lengthOf(store.state));
  const flags = offeredFlags(store).filter((flag) => choices[flag]);
  const settings = {
    mode,
    method,
    // An excerpt, or one that plays by itself, begins at its beginning.
    step: excerpt || flags.includes("autoplay") ? null : step,
    range: excerpt ? writeSetting("range", [first, last]) : null,
    speed,
    health,
    panels: panels.length < PANELS.length ? writeSetting("panels", panels) : null,
    ...Object.fromEntries(flags.map((flag) => [flag, ""])),
  };
  return Object.fromEntries(Object.entries(settings).filter(([, text]) => typeof text === "string"));
}
