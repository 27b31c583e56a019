// What an author chooses in the Embed dialog. The preview's own state holds all of it, and every
// output is written from that state.

import type { Messages } from "../../locales/messages.js";
import { boundsOf, lengthOf, stepOf } from "../../model/selectors.js";
import { writeSetting } from "../../model/settings.js";
import { END, PANELS, type Panel, type Settings, type State } from "../../model/state.js";
import { clamp } from "../../screen/grid.js";
import { hasProgress, type SettingTexts, settingTexts } from "../../site/link.js";
import { filledPanels, usablePanels } from "../../site/panel-choices.js";

export type Flag = "autoplay" | "loop" | "readonly";

/** The choices that still make sense for another dungeon. */
export type Look = Pick<Settings, "panels" | "theme" | Flag>;

/** What suits a column of prose. */
const USUAL_PANELS: readonly Panel[] = ["dungeon", "table", "explanation", "controls"];

/** The flags that have an effect in the state's mode. */
export function offeredFlags({ mode }: State): Flag[] {
  return mode === "watch" ? ["autoplay", "loop", "readonly"] : ["readonly"];
}

export function offersRange({ mode }: State): boolean {
  return mode === "watch" || mode === "predict";
}

/** The preview's first settings: the playground's, with the look that the author last gave it. */
export function initialSettings(state: State, t: Messages, look: Partial<Look>): SettingTexts {
  const chosen = look.panels ?? (state.panels.length < PANELS.length ? state.panels : USUAL_PANELS);
  const flag = (name: Flag) => offeredFlags(state).includes(name) && (look[name] ?? state[name]);
  return embeddedSettings({
    ...state,
    theme: look.theme ?? state.theme,
    panels: usablePanels(chosen, filledPanels(state, t)) ?? USUAL_PANELS,
    autoplay: flag("autoplay"),
    loop: flag("loop"),
    readonly: flag("readonly"),
  });
}

/** The settings that show this state to a reader. */
export function embeddedSettings(state: State): SettingTexts {
  const { step, ...settings } = settingTexts(state);
  // One that plays by itself begins at its beginning.
  const begins = state.autoplay || stepOf(state) === boundsOf(state)[0];
  return begins || !step || !offersRange(state) ? settings : { ...settings, step };
}

/** The range with one end moved, and the other with it if they would cross. `null` is all steps. */
export function movedRange(state: State, end: "first" | "last", to: number): string | null {
  const length = lengthOf(state);
  const step = clamp(Math.round(to), 0, length);
  const [from, until] = boundsOf(state);
  const [first, last] = end === "first" ? [step, Math.max(step, until)] : [Math.min(step, from), step];
  // "To the end" stays so when an edit makes the trace longer.
  return first === 0 && last === length ? null : writeSetting("range", [first, last === length ? END : last]);
}

/** Whether the author has done something that no attribute can say. */
export function exceedsSettings(state: State): boolean {
  return hasProgress(state) || state.camera.scale !== null || state.listings.language !== "py";
}
