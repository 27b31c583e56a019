// Typing into a room. The cursor's room always holds a real, selected text field, so typing replaces
// its value, and input methods and phone keyboards need nothing special.

import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { setRoom, typeRoom } from "../../model/editing.js";
import { inArea, samePlace } from "../../screen/grid.js";
import { pixelOf } from "../../screen/layout.js";
import type { Position, Problem } from "../../wasm/internal.js";
import type { View } from "../view.js";
import { classes, flipSign, keepFocus, vars } from "../widgets.js";
import { type BoardView, cursorOf, focusCursor } from "./context.js";

function refuseAt(view: View, at: Position, problem: Problem | undefined): void {
  view.setUi({ refusal: problem ? { at, say: (t) => t.problems.problem(problem) } : null });
}

/** Whether the draft, if any, went in. A refused one is kept for correction. */
export function commit(view: View): boolean {
  const { draft } = view.ui;
  if (!draft) return true;
  const problem = typeRoom(view.store, draft.at, draft.text);
  refuseAt(view, draft.at, problem);
  if (!problem) view.setUi({ draft: null });
  return !problem;
}

/** Commits on the way out of a room. A refused draft gives way to the old value, and the reason stays. */
export function leaveRoom(view: View): void {
  if (!commit(view)) view.setUi({ draft: null });
}

export function nudge(view: View, at: Position, by: number): void {
  if (!commit(view)) return;
  refuseAt(view, at, setRoom(view.store, at, (view.store.state.dungeon.room(at) ?? 0) + by));
}

/** Turns the selected value into a draft with a caret at its end. */
export function openRoom(view: View, at: Position, input: HTMLInputElement): void {
  view.setUi({ draft: { at, text: input.value } });
  input.setSelectionRange(input.value.length, input.value.length);
}

export function roomInput({ view, board }: BoardView, at: Position, label: string) {
  const { draft, refusal } = view.ui;
  const typing = samePlace(draft?.at, at);
  const field = (event: Event) => event.target as HTMLInputElement;
  view.afterDraw(() => {
    const input = view.root.activeElement;
    if (!typing && input instanceof HTMLInputElement && input.closest(`[data-board=${board.id}]`))
      input.select();
  });
  return html`<input class=${classes(typing && "typing")} tabindex="0" inputmode="numeric" enterkeyhint="next"
    autocomplete="off" spellcheck="false" aria-label=${label} aria-invalid=${typing && samePlace(refusal?.at, at)}
    .value=${live(typing && draft ? draft.text : String(view.store.state.dungeon.room(at)))}
    @focus=${(event: Event) => typing || field(event).select()}
    @input=${(event: Event) => view.setUi({ draft: { at, text: field(event).value }, refusal: null })}
    @dblclick=${(event: Event) => typing || openRoom(view, at, field(event))}
    @blur=${() => leaveRoom(view)}>`;
}

/** For touch: a phone's number pad may have no minus sign. The keyboard has its own keys for these. */
export function editBar(shown: BoardView) {
  const { view, board } = shown;
  if (board.input !== "edit") return nothing;
  const at = cursorOf(shown);
  const flip = () => {
    const { draft } = view.ui;
    const value = view.store.state.dungeon.room(at) ?? 0;
    if (draft) {
      view.setUi({ draft: { at, text: flipSign(draft.text) } });
      return;
    }
    // The sign stays outside the selection, so that the digits typed next keep it.
    const text = flipSign(value === 0 ? "" : String(value));
    setRoom(view.store, at, 0 - value);
    view.setUi({ draft: { at, text } });
    focusCursor(view, board.id);
    view.root
      .querySelector<HTMLInputElement>(".cell input:focus")
      ?.setSelectionRange(text.search(/\d|$/), text.length);
  };
  const words = view.t.ui.board;
  const key = (sign: string, label: string, action: () => void) =>
    html`<button type="button" tabindex="-1" aria-label=${label} title=${label} @mousedown=${keepFocus} @click=${action}>${sign}</button>`;
  return html`<span class="edit-bar">
    ${key("±", words.flipSign, flip)}${key("−", words.less, () => nudge(view, at, -1))}${key("+", words.more, () => nudge(view, at, 1))}
  </span>`;
}

export function roomRefusal({ view, board, layout }: BoardView) {
  const { refusal } = view.ui;
  if (board.input !== "edit" || !refusal?.at || !inArea(layout.area, refusal.at)) return nothing;
  const { x, y } = pixelOf(layout, refusal.at);
  const spot = vars({ x: `${x}px`, y: `${y}px` });
  return html`<div class="bubble" role="alert" ${spot}>${refusal.say(view.t)}</div>`;
}
