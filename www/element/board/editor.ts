// Typing into a room. The cursor's room always holds a real, selected text field, so typing replaces
// its value, and input methods and phone keyboards need nothing special.

import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { finishTyping } from "../../model/editing.js";
import { flipRoomSign, nudgeRoom, typeInRoom } from "../../model/typing.js";
import { inArea, samePlace } from "../../screen/grid.js";
import { pixelOf } from "../../screen/layout.js";
import type { Position } from "../../wasm/internal.js";
import type { View } from "../view.js";
import { classes, keepFocus, vars } from "../widgets.js";
import { type BoardView, cursorOf, focusCursor } from "./context.js";

/** Begins typing after the selected value, not over it. */
export function openRoom(view: View, at: Position, input: HTMLInputElement): void {
  typeInRoom(view.store, at, input.value);
  input.setSelectionRange(input.value.length, input.value.length);
}

export function roomInput({ view, board }: BoardView, at: Position, label: string) {
  const { store } = view;
  const { dungeon, refused } = store.state;
  const typing = samePlace(store.state.typing?.at, at) ? store.state.typing : null;
  const field = (event: Event) => event.target as HTMLInputElement;
  view.afterDraw(() => {
    const input = view.root.activeElement;
    if (!typing && input instanceof HTMLInputElement && input.closest(`[data-board=${board.id}]`))
      input.select();
  });
  function onInput(event: InputEvent) {
    const { value } = field(event);
    typeInRoom(store, at, value, event.data === value);
    // The next key must follow a sign that has just been put in front.
    if (store.state.typing?.text !== value) focusCursor(view, board.id);
  }
  return html`<input class=${classes(typing && "typing")} tabindex="0" inputmode="numeric" enterkeyhint="next"
    autocomplete="off" spellcheck="false" aria-label=${label} aria-invalid=${!!typing && samePlace(refused?.at, at)}
    .value=${live(typing?.text ?? String(dungeon.room(at)))}
    @focus=${(event: Event) => typing || field(event).select()} @input=${onInput}
    @dblclick=${(event: Event) => typing || openRoom(view, at, field(event))}
    @blur=${() => finishTyping(store)}>`;
}

/** For touch: a phone's number pad may have no minus sign. The keyboard has its own keys for these. */
export function editBar(shown: BoardView) {
  const { view, board } = shown;
  const { store } = view;
  if (board.input !== "edit") return nothing;
  const at = cursorOf(shown);
  function flip() {
    flipRoomSign(store, at);
    focusCursor(view, board.id);
    if (store.state.typing?.nextSign !== undefined)
      view.root.querySelector<HTMLInputElement>(".cell input:focus")?.select();
  }
  const words = view.t.ui.board;
  const key = (sign: string, label: string, action: () => void) =>
    html`<button type="button" tabindex="-1" aria-label=${label} title=${label} @mousedown=${keepFocus} @click=${action}>${sign}</button>`;
  return html`<span class="edit-bar">
    ${key("±", words.flipSign, flip)}${key("−", words.less, () => nudgeRoom(store, at, -1))}${key("+", words.more, () => nudgeRoom(store, at, 1))}
  </span>`;
}

export function roomRefusal({ view, board, layout }: BoardView) {
  const { refused } = view.store.state;
  if (board.input !== "edit" || !refused || !inArea(layout.area, refused.at)) return nothing;
  const spot = vars({ ...pixelOf(layout, refused.at) }, "px");
  return html`<div class="bubble" role="alert" ${spot}>${view.t.problems.problem(refused.problem)}</div>`;
}
