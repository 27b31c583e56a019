import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import { place } from "../../locales/format.js";
import { goTo, setFollow, showAll, zoom } from "../../model/camera.js";
import type { Layout } from "../../model/layout.js";
import type { Board, View } from "../view.js";
import { button, onEnter } from "../widgets.js";
import { focusCursor } from "./context.js";

export function cameraBar(view: View, layout: Layout, first: Board) {
  const { store } = view;
  const words = view.t.ui.camera;
  const { area } = layout;
  const whole = layout.scale === layout.fit;
  const last = { row: area.row + area.rows - 1, col: area.col + area.cols - 1 };

  function go(event: Event) {
    const input = event.target as HTMLInputElement;
    const [row, col] = input.value.normalize("NFKC").match(/\d+/g)?.map(Number) ?? [];
    const known = row !== undefined && col !== undefined && row < store.scene.rows && col < store.scene.cols;
    input.setCustomValidity(
      known ? "" : words.noSuchRoom({ row: store.scene.rows - 1, col: store.scene.cols - 1 }),
    );
    if (!input.reportValidity() || !known) return;
    goTo(store, layout, { row, col });
    focusCursor(view, first.id);
  }

  return html`<div class="strip camera">
    ${button(words.zoomOut, () => zoom(store, layout, 0.5), { icon: "minus", disabled: whole })}
    ${button(words.zoomIn, () => zoom(store, layout, 2), { icon: "plus", disabled: layout.scale === layout.closest })}
    ${button(words.fit, () => showAll(store), { disabled: whole })}
    <label><input type="checkbox" .checked=${live(store.state.camera.follow)}
      @change=${(event: Event) => setFollow(store, layout, (event.target as HTMLInputElement).checked)}>${words.follow}</label>
    <input class="go-to" aria-label=${words.goTo} title=${words.goTo} placeholder=${words.goToExample} enterkeyhint="go"
      @keydown=${onEnter(go)} @input=${(event: Event) => (event.target as HTMLInputElement).setCustomValidity("")}>
    <span class="note">${whole ? words.hint : `${place(area)} – ${place(last)}`}</span>
  </div>`;
}
