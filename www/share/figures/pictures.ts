// The screens that a figure can be made of. They are the page's own, with the panels that were chosen.

import type { Messages } from "../../locales/messages.js";
import { CODE_LANGUAGES, listingAt } from "../../model/listings.js";
import { lengthOf, methodOf, showsReach, stepOf } from "../../model/selectors.js";
import type { Panel, State } from "../../model/state.js";
import { screenOf } from "../../modes/index.js";
import type { Screen } from "../../screen/screen.js";

export const USUAL_PANELS: readonly Panel[] = ["dungeon", "table", "explanation"];

export interface Listing {
  method: string;
  language: string;
  lines: { text: string; lit: boolean }[];
}

export interface Picture extends Omit<Screen, "chart"> {
  panels: readonly Panel[];
  chart: Screen["chart"];
  listing: Listing | undefined;
  /** The method and the step, in small print. */
  footer: [method: string, progress: string] | undefined;
}

/** Only Watch can be asked for another step than the one on screen. */
export function pictureOf(state: State, t: Messages, step = stepOf(state), panels = USUAL_PANELS): Picture {
  const watching = state.mode === "watch";
  // Walk keeps back what the page keeps back, which it would not do without controls.
  const reachShown = state.mode === "walk" && showsReach(state);
  const shown: State = { ...state, panels: [...panels, "controls"], reachShown, inspected: null };
  const screen = screenOf(watching ? { ...shown, step, range: null } : shown, t);
  const only = <Part>(panel: Panel, part: Part) => (panels.includes(panel) ? part : undefined);
  const method = t.methods[methodOf(state).method].name;
  const listed = screen.code && listingAt(state.listings, screen.code);
  return {
    ...screen,
    panels,
    strip: only("table", screen.strip),
    chart: only("chart", screen.chart),
    listing: only(
      "code",
      listed && { method, language: CODE_LANGUAGES[listed.language], lines: listed.lines },
    ),
    footer: watching
      ? only("explanation", [method, t.ui.controls.progress(step, lengthOf(state))])
      : undefined,
  };
}
