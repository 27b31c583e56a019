// Play, pause, step, scrub and speed, by pointer and by key.

import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { seek, setSpeed, stepBy, togglePlay } from "../../model/playback.js";
import { boundsOf, lengthOf, stepOf } from "../../model/selectors.js";
import { END } from "../../model/state.js";
import type { Store } from "../../model/store.js";
import type { Controls, View } from "../view.js";
import { button, option, select, vars } from "../widgets.js";
import { jumpTo } from "./shared.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

const KEYS: Record<string, (store: Store) => void> = {
  ArrowLeft: (store) => stepBy(store, -1),
  ArrowRight: (store) => stepBy(store, 1),
  Home: (store) => seek(store, 0),
  End: (store) => seek(store, END),
  " ": togglePlay,
};

export const watch: Controls = {
  buttons({ store, t }) {
    const { state } = store;
    const words = t.ui.controls;
    const [step, length, [first, last]] = [stepOf(state), lengthOf(state), boundsOf(state)];
    const progress = (step: number) => words.progress(step, length);
    const speeds = [...new Set([...SPEEDS, state.speed])].sort((a, b) => a - b);
    const playLabel = state.playing ? words.pause : step === last ? words.replay : words.play;
    return html`
      ${button(words.start, () => seek(store, first), { icon: "start", disabled: step === first })}
      ${button(words.back, () => stepBy(store, -1), { icon: "back", repeats: true, disabled: step === first })}
      ${button(playLabel, () => togglePlay(store), { className: "primary play", repeats: true })}
      ${button(words.forward, () => stepBy(store, 1), { icon: "forward", repeats: true, disabled: step === last })}
      ${button(words.end, () => seek(store, last), { icon: "end", disabled: step === last })}
      <div class="scrub">
        <input type="range" aria-label=${words.step} aria-valuetext=${progress(step)} min=${first} max=${last} .value=${live(String(step))}
          ${vars({ filled: (step - first) / Math.max(1, last - first) })}
          @input=${(event: Event) => seek(store, Number((event.target as HTMLInputElement).value))}>
        <span class="progress" aria-hidden="true" data-widest=${progress(length)}>${progress(step)}</span>
        ${select(
          words.speed,
          speeds.map((speed) => option(String(speed), `${speed}×`, speed === state.speed)),
          (speed) => setSpeed(store, Number(speed)),
        )}
      </div>`;
  },

  onKey({ store }, { key }) {
    KEYS[key]?.(store);
    return key in KEYS;
  },
};

/** After the last step, leads to Walk with one less than the answer. */
export function tryLessButton(view: View) {
  const { state } = view.store;
  const health = state.dungeon.minHealth() - 1;
  const offered =
    state.host.isSite && state.mode === "watch" && health > 0 && stepOf(state) === lengthOf(state);
  return offered
    ? button(view.t.ui.chart.tryWith(health), () => jumpTo(view, { mode: "walk", health, reachShown: true }))
    : nothing;
}

/** Whatever moves by itself can be paused, even where the author hid the controls. */
export function lonePauseButton({ store, t }: View) {
  const { mode, autoplay, playing } = store.state;
  if (mode !== "watch" || !(autoplay || playing)) return nothing;
  const action = playing ? "pause" : "play";
  return button(t.ui.controls[action], () => togglePlay(store), {
    icon: action,
    className: "lone-pause",
    repeats: true,
  });
}
