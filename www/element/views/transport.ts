// Play, pause, step, scrub and speed, by pointer and by key.

import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import { seek, togglePlay } from "../../model/playback.js";
import type { Store } from "../../model/store.js";
import type { View } from "../view.js";
import { button, option, select, vars } from "../widgets.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

export function transport({ store, t }: View) {
  const words = t.ui.controls;
  const { step, length, state } = store;
  const [first, last] = store.bounds;
  const progress = words.progress(step, length);
  const speeds = [...new Set([...SPEEDS, state.speed])].sort((a, b) => a - b);
  const playLabel = state.playing ? words.pause : step === last ? words.replay : words.play;
  return html`
    ${button(words.start, () => seek(store, first), { icon: "start", disabled: step === first })}
    ${button(words.back, () => seek(store, store.step - 1), { icon: "back", disabled: step === first })}
    ${button(playLabel, () => togglePlay(store), { className: "primary play" })}
    ${button(words.forward, () => seek(store, store.step + 1), { icon: "forward", disabled: step === last })}
    ${button(words.end, () => seek(store, last), { icon: "end", disabled: step === last })}
    <div class="scrub">
      <input type="range" aria-label=${words.step} aria-valuetext=${progress} min=${first} max=${last} .value=${live(String(step))}
        ${vars({ filled: (step - first) / Math.max(1, last - first) })}
        @input=${(event: Event) => seek(store, Number((event.target as HTMLInputElement).value))}>
      <span class="progress" aria-hidden="true" data-widest=${words.progress(length, length)}>${progress}</span>
      ${select(
        words.speed,
        speeds.map((speed) => option(String(speed), `${speed}×`, speed === state.speed)),
        (speed) => store.update({ speed: Number(speed) }),
      )}
    </div>`;
}

export function onTransportKey(store: Store, { key }: KeyboardEvent): boolean {
  const target = { ArrowLeft: store.step - 1, ArrowRight: store.step + 1, Home: 0, End: store.length }[key];
  if (target !== undefined) seek(store, target);
  else if (key === " ") togglePlay(store);
  return target !== undefined || key === " ";
}
