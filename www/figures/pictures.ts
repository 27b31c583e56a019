// The screens that a figure can be made of. They are the page's own, with both boards.

import type { Messages } from "../locales/messages.js";
import { lengthOf, methodOf, stepOf } from "../model/selectors.js";
import { PANELS, type State } from "../model/state.js";
import { screenOf } from "../modes/index.js";
import type { Screen } from "../screen/screen.js";

export interface Picture extends Screen {
  /** The method and the step, in small print. */
  footer?: [method: string, progress: string];
}

/** Only Watch can be asked for another step than the one on screen. */
export function pictureOf(state: State, t: Messages, step = stepOf(state)): Picture {
  const whole = { ...state, panels: PANELS, inspected: null };
  if (state.mode !== "watch") return screenOf(whole, t);
  return {
    ...screenOf({ ...whole, step, range: null }, t),
    footer: [t.methods[methodOf(state).method].name, t.ui.controls.progress(step, lengthOf(state))],
  };
}
