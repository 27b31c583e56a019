// The keyboard on a board: a spreadsheet's keys, and zoom.

import type { Position } from "../../engine/internal.js";
import { goTo, moveCursor, zoom } from "../../model/camera.js";
import { cursorOf, type Drawn, focusCursor } from "./context.js";
import { commit, nudge, openRoom } from "./editor.js";

const ARROWS: Record<string, Position> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};
const ZOOMS: Record<string, number> = { PageUp: 2, PageDown: 0.5 };
const ZOOMS_OUTSIDE_FIELDS: Record<string, number> = { "+": 2, "=": 2, "-": 0.5 };

export function onBoardKey(drawn: Drawn, event: KeyboardEvent): void {
  // Safari ends a composition before it sends the key that did so, and marks that key 229.
  if (event.isComposing || event.keyCode === 229) return;
  const input = event.target instanceof HTMLInputElement ? event.target : null;
  if (drawn.board.choose && drawn.layout.numbers && (event.key === "Enter" || event.key === " ")) {
    event.preventDefault();
    drawn.board.choose(cursorOf(drawn));
  } else if ((input && editKey(drawn, event, input)) || moveKey(drawn, event, input)) {
    event.preventDefault();
    focusCursor(drawn.view, drawn.board.id);
  }
}

function editKey(drawn: Drawn, { key, shiftKey, altKey }: KeyboardEvent, input: HTMLInputElement): boolean {
  const { view, layout } = drawn;
  const at = cursorOf(drawn);
  const { rows, cols } = view.store.scene;
  const typing = view.scratch.draft !== null;
  const back = shiftKey ? -1 : 1;
  const next = at.row * cols + at.col + back;
  if (ARROWS[key]?.row && (shiftKey || altKey)) {
    nudge(view, at, -ARROWS[key].row);
  } else if (key === "Escape" && (typing || view.scratch.complaint)) {
    view.jot({ draft: null, complaint: null });
  } else if (!typing && (key === "Enter" || key === "F2")) {
    openRoom(view, at, input);
  } else if (key === "Enter") {
    if (commit(view)) moveCursor(view.store, layout, { ...at, row: at.row + back });
  } else if (key === "Tab" && typing && next >= 0 && next < rows * cols) {
    // Only while typing: otherwise Tab leaves the board.
    if (commit(view)) moveCursor(view.store, layout, { row: Math.floor(next / cols), col: next % cols });
    else view.jot({ draft: null });
  } else {
    return false;
  }
  return true;
}

function moveKey(drawn: Drawn, event: KeyboardEvent, input: HTMLInputElement | null): boolean {
  const { view, board, layout } = drawn;
  const { key } = event;
  const at = cursorOf(drawn);
  const command = event.ctrlKey || event.metaKey;
  const factor = command ? undefined : (ZOOMS[key] ?? (input ? undefined : ZOOMS_OUTSIDE_FIELDS[key]));
  const target = destination(drawn, event);
  if (target) {
    if (commit(view)) moveCursor(view.store, layout, target);
  } else if (factor && layout.zoomable) {
    if (commit(view)) zoom(view.store, layout, factor, { row: at.row + 0.5, col: at.col + 0.5 });
  } else if (key === "Enter" && !layout.numbers) {
    goTo(view.store, layout, at);
  } else {
    return false;
  }
  if (board.inspectable) view.store.update({ inspected: view.store.state.cursor });
  return true;
}

function destination(
  drawn: Drawn,
  { key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent,
): Position | undefined {
  const { view, board, layout } = drawn;
  const at = cursorOf(drawn);
  const arrow = ARROWS[key];
  // Where rooms are chosen on the dungeon, the arrows steer the knight instead.
  if (arrow && board.choose && board.layer.kind === "rooms") return undefined;
  if (view.scratch.draft && !arrow?.row && !(arrow && caretAtEdge(target as HTMLInputElement, arrow.col)))
    return undefined;
  if (arrow) {
    const stride =
      shiftKey && !layout.numbers ? Math.ceil(Math.max(layout.area.rows, layout.area.cols) / 10) : 1;
    return { row: at.row + arrow.row * stride, col: at.col + arrow.col * stride };
  }
  const far = { Home: 0, End: Number.MAX_SAFE_INTEGER }[key];
  return far === undefined ? undefined : { row: ctrlKey || metaKey ? far : at.row, col: far };
}

function caretAtEdge({ selectionStart, selectionEnd, value }: HTMLInputElement, side: number): boolean {
  return side < 0 ? selectionEnd === 0 : selectionStart === value.length;
}
