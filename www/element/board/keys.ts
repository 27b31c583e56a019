// The keyboard on a board: a spreadsheet's keys, and zoom.

import { goTo, inspect, moveCursor, zoom } from "../../model/camera.js";
import { commitTyping, finishTyping } from "../../model/editing.js";
import { chooseCell } from "../../model/navigation.js";
import { cancelTyping, nudgeRoom } from "../../model/typing.js";
import type { Position } from "../../wasm/internal.js";
import { inQuiz } from "../controls/predict.js";
import { type BoardView, cursorOf, focusCursor } from "./context.js";
import { openRoom } from "./editor.js";

const ARROWS: Record<string, Position> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};
const ZOOMS: Record<string, number> = { PageUp: 2, PageDown: 0.5 };
const ZOOMS_OUTSIDE_FIELDS: Record<string, number> = { "+": 2, "=": 2, "-": 0.5 };

export function choose({ view, board }: BoardView, at: Position): void {
  inQuiz(view, () => chooseCell(view.store, board.id, at));
}

export function onBoardKey(shown: BoardView, event: KeyboardEvent): void {
  // Safari ends a composition before it sends the key that did so, and marks that key 229.
  if (event.isComposing || event.keyCode === 229) return;
  const input = event.target instanceof HTMLInputElement ? event.target : null;
  if (
    shown.board.input === "choose" &&
    shown.layout.numbers &&
    (event.key === "Enter" || event.key === " ")
  ) {
    event.preventDefault();
    choose(shown, cursorOf(shown));
  } else if ((input && editKey(shown, event, input)) || moveKey(shown, event, input)) {
    event.preventDefault();
    focusCursor(shown.view, shown.board.id);
  }
}

function editKey(
  shown: BoardView,
  { key, shiftKey, altKey }: KeyboardEvent,
  input: HTMLInputElement,
): boolean {
  const { view, layout } = shown;
  const at = cursorOf(shown);
  const { rows, cols } = view.store.state.dungeon;
  const typing = view.store.state.typing !== null;
  const back = shiftKey ? -1 : 1;
  const next = at.row * cols + at.col + back;
  if (ARROWS[key]?.row && (shiftKey || altKey)) {
    nudgeRoom(view.store, at, -ARROWS[key].row);
  } else if (key === "Escape" && (typing || view.store.state.refused)) {
    cancelTyping(view.store);
  } else if (!typing && (key === "Enter" || key === "F2")) {
    openRoom(view, at, input);
  } else if (key === "Enter") {
    if (commitTyping(view.store)) moveCursor(view.store, layout, { ...at, row: at.row + back });
  } else if (key === "Tab" && typing && next >= 0 && next < rows * cols) {
    // Only while typing: otherwise Tab leaves the board.
    if (commitTyping(view.store))
      moveCursor(view.store, layout, { row: Math.floor(next / cols), col: next % cols });
    else finishTyping(view.store);
  } else {
    return false;
  }
  return true;
}

function moveKey(shown: BoardView, event: KeyboardEvent, input: HTMLInputElement | null): boolean {
  const { view, board, layout } = shown;
  const { key } = event;
  const at = cursorOf(shown);
  const command = event.ctrlKey || event.metaKey;
  const factor = command ? undefined : (ZOOMS[key] ?? (input ? undefined : ZOOMS_OUTSIDE_FIELDS[key]));
  const target = destination(shown, event);
  if (target) {
    if (commitTyping(view.store)) moveCursor(view.store, layout, target);
  } else if (factor && layout.zoomable) {
    if (commitTyping(view.store)) zoom(view.store, layout, factor, { row: at.row + 0.5, col: at.col + 0.5 });
  } else if (key === "Enter" && !layout.numbers) {
    goTo(view.store, layout, at);
  } else {
    return false;
  }
  if (board.input === "inspect") inspect(view.store, view.store.state.cursor);
  return true;
}

function destination(
  shown: BoardView,
  { key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent,
): Position | undefined {
  const { view, board, layout } = shown;
  const at = cursorOf(shown);
  const arrow = ARROWS[key];
  // Where rooms are chosen on the dungeon, the arrows steer the knight instead.
  if (arrow && board.input === "choose" && board.holds === "rooms" && !view.store.state.timeline)
    return undefined;
  if (
    view.store.state.typing &&
    !arrow?.row &&
    !(arrow && caretAtEdge(target as HTMLInputElement, arrow.col))
  )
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
