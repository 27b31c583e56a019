// Choosing what an embedded element or a figure shows.

import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import type { panels } from "../locales/en/panels.js";
import type { Messages } from "../locales/messages.js";
import { PANELS, type Panel, type State } from "../model/state.js";
import { screenOf } from "../modes/index.js";

/** These show nothing of the dungeon, so they are never all that is left. */
const TOOLS: readonly Panel[] = ["toolbar", "controls"];

/** The panels that have something in them in the state's mode. */
export function filledPanels(state: State, t: Messages): Panel[] {
  const screen = screenOf(state, t);
  return PANELS.filter((panel) => (panel !== "code" && panel !== "chart") || screen[panel]);
}

/** Those of the chosen panels that are offered, unless that would show nothing. */
export function usablePanels(chosen: readonly Panel[], offered: readonly Panel[]): Panel[] | undefined {
  const usable = offered.filter((panel) => chosen.includes(panel));
  return usable.some((panel) => !TOOLS.includes(panel)) ? usable : undefined;
}

export function checkbox(label: string, checked: boolean, toggle: () => void) {
  return html`<label><input type="checkbox" .checked=${live(checked)} @change=${toggle}>${label}</label>`;
}

/** A box for each offered panel. The last one that shows anything cannot be cleared. */
export function panelChoices(
  words: typeof panels,
  offered: readonly Panel[],
  chosen: readonly Panel[],
  choose: (panels: readonly Panel[]) => void,
) {
  function toggle(toggled: Panel) {
    const wanted = PANELS.filter((panel) => chosen.includes(panel) !== (panel === toggled));
    choose(usablePanels(wanted, offered) ? wanted : chosen);
  }
  return html`<fieldset class="ticks">
    <legend>${words.legend}</legend>
    ${offered.map((panel) => checkbox(words.names[panel], chosen.includes(panel), () => toggle(panel)))}
  </fieldset>`;
}
