// Mouse, pen and touch on a board: point, choose, nudge by dragging with the mouse, pan, pinch and wheel.

import { goTo, inspect, moveCursor, pan, zoom } from "../../model/camera.js";
import { finishTyping, setRoom } from "../../model/editing.js";
import { inArea, samePlace } from "../../screen/grid.js";
import type { Position } from "../../wasm/internal.js";
import { type BoardView, focusCursor } from "./context.js";
import { choose } from "./keys.js";

/** Pixels before a press counts as a drag, and pixels of drag per unit of a room's value. */
const SLOP = 6;
const PIXELS_PER_UNIT = 10;

interface Gesture {
  /** The board when it began. */
  from: BoardView;
  pointers: Map<number, { start: PointerEvent; now: PointerEvent }>;
  /** The room that is being nudged, its value at the start, and the dungeon's revision after the last nudge. */
  nudging?: { at: Position; value: number; changed: boolean; revision: number };
  dragged: boolean;
}

const gestures = new WeakMap<EventTarget, Gesture>();

function sheetOf(event: Event): DOMRect {
  return ((event.currentTarget as Element).firstElementChild as Element).getBoundingClientRect();
}

/** In rooms and their fractions. It goes by proportions, since a slide deck may scale the page. */
function pointAt({ layout: { area } }: BoardView, sheet: DOMRect, x: number, y: number): Position {
  return {
    row: area.row + ((y - sheet.top) / sheet.height) * area.rows,
    col: area.col + ((x - sheet.left) / sheet.width) * area.cols,
  };
}

function roomAt(shown: BoardView, event: MouseEvent): Position | null {
  const cell = (event.target as Element).closest<HTMLElement>("[data-row]");
  if (shown.layout.numbers) return cell && { row: Number(cell.dataset.row), col: Number(cell.dataset.col) };
  const { row, col } = pointAt(shown, sheetOf(event), event.clientX, event.clientY);
  const at = { row: Math.floor(row), col: Math.floor(col) };
  return inArea(shown.layout.area, at) ? at : null;
}

export function onPointerDown(shown: BoardView, event: PointerEvent): void {
  const { view, board, layout } = shown;
  const viewport = event.currentTarget as Element;
  const at = roomAt(shown, event);
  // Within typed text, the pointer places the caret.
  if (event.button !== 0 || samePlace(view.store.state.typing?.at, at)) return;
  finishTyping(view.store);
  const gesture: Gesture = { from: shown, pointers: new Map(), dragged: false };
  const earlier = event.isPrimary ? [] : (gestures.get(viewport)?.pointers ?? []);
  for (const [id, { now }] of earlier) gesture.pointers.set(id, { start: now, now });
  gesture.pointers.set(event.pointerId, { start: event, now: event });
  // A finger's drag always scrolls or pans. A zoomed view needs the mouse's too, except on the selected room.
  const free = layout.scale === layout.fit || event.target === view.root.activeElement;
  if (at && board.input === "edit" && layout.numbers && event.pointerType === "mouse" && free) {
    const { dungeon, revision } = view.store.state;
    gesture.nudging = { at, value: dungeon.room(at) ?? 0, changed: false, revision };
  }
  gestures.set(viewport, gesture);
  // The click moves the focus; the browser's own move would also begin to drag the selected text.
  if (event.pointerType === "mouse") event.preventDefault();
}

export function onPointerMove(shown: BoardView, event: PointerEvent): void {
  const viewport = event.currentTarget as Element;
  const gesture = gestures.get(viewport);
  const pointer = event.buttons === 0 ? undefined : gesture?.pointers.get(event.pointerId);
  if (!gesture || !pointer) {
    hover(shown, event.pointerType === "touch" ? null : roomAt(shown, event));
    return;
  }
  pointer.now = event;
  const [dx, dy] = [event.clientX - pointer.start.clientX, event.clientY - pointer.start.clientY];
  if (!gesture.dragged && Math.hypot(dx, dy) < SLOP) return;
  if (!gesture.nudging && !shown.layout.zoomable) return;
  gesture.dragged = true;
  viewport.setPointerCapture(event.pointerId);
  const { store } = shown.view;
  const { layout } = gesture.from;
  if (gesture.pointers.size > 1) {
    pinch(gesture, sheetOf(event));
  } else if (gesture.nudging) {
    const { at, value, changed, revision } = gesture.nudging;
    // Back or Undo during the drag has put another dungeon under it.
    if (revision !== store.state.revision) return;
    setRoom(store, at, value - Math.trunc(dy / PIXELS_PER_UNIT), changed);
    gesture.nudging.changed ||= store.state.revision !== revision;
    gesture.nudging.revision = store.state.revision;
  } else {
    pan(store, layout, { row: -dy / layout.scale, col: -dx / layout.scale });
  }
}

function pinch({ from, pointers }: Gesture, sheet: DOMRect): void {
  const [a, b] = [...pointers.values()];
  if (!a || !b) return;
  const gap = (when: "start" | "now") =>
    Math.hypot(a[when].clientX - b[when].clientX, a[when].clientY - b[when].clientY);
  const about = pointAt(
    from,
    sheet,
    (a.start.clientX + b.start.clientX) / 2,
    (a.start.clientY + b.start.clientY) / 2,
  );
  zoom(from.view.store, from.layout, gap("now") / Math.max(1, gap("start")), about);
}

function hover({ view: { store }, board }: BoardView, at: Position | null): void {
  if (board.input === "inspect" && !store.state.playing) inspect(store, at);
}

export function onLeave(shown: BoardView, event: PointerEvent): void {
  if (event.pointerType !== "touch") hover(shown, null);
}

export function onClick(shown: BoardView, event: MouseEvent): void {
  const { view, board, layout } = shown;
  const dragged = gestures.get(event.currentTarget as Element)?.dragged;
  gestures.delete(event.currentTarget as Element);
  const at = roomAt(shown, event);
  if (dragged || !at || samePlace(view.store.state.typing?.at, at)) return;
  if (layout.numbers) moveCursor(view.store, layout, at);
  else goTo(view.store, layout, at);
  focusCursor(view, board.id);
  if (layout.numbers && board.input === "choose") choose(shown, at);
}

/** A plain wheel belongs to the page, unless the reader has come into the board. */
export function onWheel(shown: BoardView, event: WheelEvent): void {
  const { view, layout } = shown;
  const zooming = event.ctrlKey || event.metaKey;
  if (!zooming && !(layout.scale > layout.fit && (event.currentTarget as Element).matches(":focus-within")))
    return;
  event.preventDefault();
  finishTyping(view.store);
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
  if (zooming) {
    const factor = 2 ** Math.max(-0.6, Math.min(0.6, (-event.deltaY * unit) / 80));
    zoom(view.store, layout, factor, pointAt(shown, sheetOf(event), event.clientX, event.clientY));
  } else {
    const rooms = (delta: number) =>
      Math.abs(delta) < 3 ? 0 : Math.sign(delta) * Math.ceil(Math.abs(delta * unit) / layout.scale);
    pan(view.store, layout, { row: rooms(event.deltaY), col: rooms(event.deltaX) });
  }
}
