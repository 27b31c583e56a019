import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import { place } from "../../locales/format.js";
import { goTo, setFollow, showAll, zoom } from "../../model/camera.js";
import { inArea, lastOf, wholeOf } from "../../screen/grid.js";
import type { Layout } from "../../screen/layout.js";
import type { Board } from "../../screen/screen.js";
import type { View } from "../view.js";
import { button, onEnter } from "../widgets.js";
import { focusCursor } from "./context.js";

/** Such as `3, 5`, `3 5`, `(3, 5)` or `[3][5]`. */
const ROW_AND_COLUMN = /^[\s([]*(\d+)[\s,;、\][]+(\d+)[\s)\]]*$/;

export function cameraBar(view: View, layout: Layout, first: Board) {
  const { store } = view;
  const words = view.t.ui.camera;
  const { area } = layout;
  const whole = layout.scale === layout.fit;

  function go(event: Event) {
    const input = event.target as HTMLInputElement;
    const [, row, col] = ROW_AND_COLUMN.exec(input.value.normalize("NFKC")) ?? [];
    const at = { row: Number(row), col: Number(col) };
    const rooms = wholeOf(layout.grid);
    input.setCustomValidity(inArea(rooms, at) ? "" : words.noSuchRoom(lastOf(rooms)));
    if (!input.reportValidity()) return;
    goTo(store, layout, at);
    focusCursor(view, first.id);
  }

  return html`<div class="strip camera">
    ${button(words.zoomOut, () => zoom(store, layout, 0.5), { icon: "minus", repeats: true, disabled: whole })}
    ${button(words.zoomIn, () => zoom(store, layout, 2), { icon: "plus", repeats: true, disabled: layout.scale === layout.closest })}
    ${button(words.fit, () => showAll(store), { disabled: whole })}
    <label><input type="checkbox" .checked=${live(store.state.camera.follow)}
      @change=${(event: Event) => setFollow(store, layout, (event.target as HTMLInputElement).checked)}>${words.follow}</label>
    <input class="go-to" aria-label=${words.goTo} title=${words.goTo} placeholder=${words.goToExample} enterkeyhint="go"
      @keydown=${onEnter(go)} @input=${(event: Event) => (event.target as HTMLInputElement).setCustomValidity("")}>
    <span class="note">${whole ? words.hint : `${place(area)} – ${place(lastOf(area))}`}</span>
  </div>`;
}
