// Breaking a method, and going on from Compare.

import { html, nothing } from "lit/html.js";
import { breakMethod, startChallenge, stopChallenge } from "../../model/compare.js";
import { methodOf, traceOf } from "../../model/selectors.js";
import { DEFAULTS } from "../../model/state.js";
import type { Controls } from "../view.js";
import { button } from "../widgets.js";
import { jumpTo } from "./shared.js";

export const compare: Controls = {
  buttons(view) {
    const { store, t } = view;
    const { state } = store;
    const words = t.compare;
    const { loss } = traceOf(state);
    const disabled = methodOf(state).family !== "wrong";
    const breaking = [
      button(words.breakIt, () => breakMethod(store), { className: "primary", disabled }),
      state.challenge && !loss
        ? button(words.giveUp, () => stopChallenge(store))
        : button(words.breakYourself, () => startChallenge(store), { disabled }),
    ];
    const leads = loss &&
      state.host.isSite && [
        button(words.watchLoss, () => jumpTo(view, { mode: "watch", step: loss.done })),
        button(words.watchRight, () => jumpTo(view, { mode: "watch", method: DEFAULTS.method })),
      ];
    return html`${state.readonly ? nothing : breaking}${leads || nothing}`;
  },
};
