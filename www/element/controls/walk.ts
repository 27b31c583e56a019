// Steering the knight, and choosing his start health.

import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { showsReach, startHealthOf, walkOf } from "../../model/selectors.js";
import { readSetting } from "../../model/settings.js";
import { backTo, setStartHealth, showReach, steer, stepBack } from "../../model/walk.js";
import type { Direction } from "../../wasm/internal.js";
import { focusCursor } from "../board/context.js";
import type { Controls, View } from "../view.js";
import { button, onEnter, vars } from "../widgets.js";
import { STEERING_KEYS } from "./shared.js";

const BACK_KEYS = ["ArrowLeft", "ArrowUp", "Backspace"];

export const walk: Controls = {
  buttons(view) {
    const { store, t } = view;
    const { exits, rooms } = walkOf(store.state);
    const go = (way: Direction) =>
      button(t.ui.controls[way], () => steer(store, way), {
        className: "primary",
        repeats: true,
        disabled: !exits.includes(way),
      });
    function reveal() {
      showReach(store);
      view.focus(".controls .primary");
    }
    return html`
      ${go("right")}${go("down")}
      ${button(t.walk.back, () => stepBack(store), { icon: "undo", repeats: true, disabled: rooms.length < 2 })}
      ${button(t.walk.restart, () => backTo(store, 0), { icon: "start", disabled: rooms.length < 2 })}
      ${showsReach(store.state) ? nothing : button(t.walk.showReach, reveal, { icon: "eye" })}
      ${healthFields(view)}`;
  },

  onKey(view, { key, target }) {
    const way = STEERING_KEYS[key];
    if (way) steer(view.store, way);
    else if (BACK_KEYS.includes(key)) stepBack(view.store);
    else return false;
    if (target instanceof Element && target.closest("[data-board=dungeon]")) focusCursor(view, "dungeon");
    return true;
  },
};

function healthFields(view: View) {
  const { store, t } = view;
  const health = startHealthOf(store.state);
  const most = 2 * store.state.dungeon.ampleHealth();
  const fieldOf = (event: Event) => event.target as HTMLInputElement;
  function onInput(event: Event) {
    const typed = readSetting("health", fieldOf(event).value);
    fieldOf(event).setCustomValidity(typed ? "" : t.walk.badHealth);
    if (typed) setStartHealth(store, typed);
  }
  // The arrow keys are the field's own while it has the focus, so Enter hands them back to the knight.
  const onDone = (event: Event) => fieldOf(event).reportValidity() && view.focus(".controls .primary");
  // What was refused gives way to the health that he really has.
  function onLeave(event: Event) {
    fieldOf(event).value = String(startHealthOf(store.state));
    fieldOf(event).setCustomValidity("");
  }
  return html`<div class="scrub">
    <span aria-hidden="true">${t.walk.startHealth}</span>
    <input type="range" aria-label=${t.walk.startHealth} min="1" max=${most} .value=${live(String(health))}
      ${vars({ filled: Math.min(1, (health - 1) / (most - 1)) })} @input=${onInput}>
    <input type="number" aria-label=${t.walk.startHealth} min="1" .value=${String(health)} ${vars({ digits: String(health).length })}
      @input=${onInput} @keydown=${onEnter(onDone)} @blur=${onLeave}>
  </div>`;
}
