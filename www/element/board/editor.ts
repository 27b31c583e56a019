// Typing into a room. The cursor's room always holds a real, selected text field, so typing replaces
// its value, and input methods and phone keyboards need nothing special.

import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import type { Position, Problem } from "../../engine/internal.js";
import { setRoom, typeRoom } from "../../model/editing.js";
import { inArea, pixelOf } from "../../model/layout.js";
import { samePlace } from "../../model/state.js";
import type { View } from "../view.js";
import { classes, flipSign, keepFocus, vars } from "../widgets.js";
import { cursorOf, type Drawn } from "./context.js";

function complainAt(view: View, at: Position, problem: Problem | undefined): void {
  view.jot({ complaint: problem ? { at, say: (t) => t.problems.problem(problem) } : null });
}

/** Whether the draft, if any, went in. A refused one is kept for correction. */
export function commit(view: View): boolean {
  const { draft } = view.scratch;
  if (!draft) return true;
  const problem = typeRoom(view.store, draft.at, draft.text);
  complainAt(view, draft.at, problem);
  if (!problem) view.jot({ draft: null });
  return !problem;
}

/** Commits on the way out of a room. A refused draft gives way to the old value, and the reason stays. */
export function leaveRoom(view: View): void {
  if (!commit(view)) view.jot({ draft: null });
}

export function nudge(view: View, at: Position, by: number): void {
  if (!commit(view)) return;
  complainAt(view, at, setRoom(view.store, at, (view.store.scene.room(at.row, at.col) ?? 0) + by));
}

/** Turns the selected value into a draft with a caret at its end. */
export function openRoom(view: View, at: Position, input: HTMLInputElement): void {
  view.jot({ draft: { at, text: input.value } });
  input.setSelectionRange(input.value.length, input.value.length);
}

export function roomInput({ view, board }: Drawn, at: Position, label: string) {
  const { draft, complaint } = view.scratch;
  const typing = samePlace(draft?.at, at);
  const field = (event: Event) => event.target as HTMLInputElement;
  view.afterDraw(() => {
    const input = view.root.activeElement;
    if (!typing && input instanceof HTMLInputElement && input.closest(`[data-board=${board.id}]`))
      input.select();
  });
  return html`<input class=${classes(typing && "typing")} tabindex="0" inputmode="numeric" enterkeyhint="next"
    autocomplete="off" spellcheck="false" aria-label=${label} aria-invalid=${typing && samePlace(complaint?.at, at)}
    .value=${live(typing && draft ? draft.text : String(view.store.scene.room(at.row, at.col)))}
    @focus=${(event: Event) => typing || field(event).select()}
    @input=${(event: Event) => view.jot({ draft: { at, text: field(event).value }, complaint: null })}
    @dblclick=${(event: Event) => typing || openRoom(view, at, field(event))}
    @blur=${() => leaveRoom(view)}>`;
}

/** For touch: a phone's number pad may have no minus sign. The keyboard has its own keys for these. */
export function editBar(drawn: Drawn) {
  const { view, board } = drawn;
  if (!board.editable) return nothing;
  const at = cursorOf(drawn);
  const flip = () => {
    const { draft } = view.scratch;
    const value = view.store.scene.room(at.row, at.col) ?? 0;
    // A bare minus sign waits for the digits; Enter would be too late to add it.
    if (draft || value === 0) view.jot({ draft: { at, text: flipSign(draft?.text ?? "") } });
    else setRoom(view.store, at, -value);
  };
  const words = view.t.ui.board;
  const key = (sign: string, label: string, action: () => void) =>
    html`<button type="button" tabindex="-1" aria-label=${label} title=${label} @mousedown=${keepFocus} @click=${action}>${sign}</button>`;
  return html`<span class="edit-bar">
    ${key("±", words.flipSign, flip)}${key("−", words.less, () => nudge(view, at, -1))}${key("+", words.more, () => nudge(view, at, 1))}
  </span>`;
}

export function roomComplaint({ view, board, layout }: Drawn) {
  const { complaint } = view.scratch;
  if (!board.editable || !complaint?.at || !inArea(layout.area, complaint.at)) return nothing;
  const { x, y } = pixelOf(layout, complaint.at);
  const spot = vars({ x: `${x}px`, y: `${y}px` });
  return html`<div class="bubble" role="alert" ${spot}>${complaint.say(view.t)}</div>`;
}
