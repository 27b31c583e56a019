// Mouse, pen and touch on a board: point, choose, nudge by dragging, pan, pinch and wheel.

import type { Position } from "../../engine/internal.js";
import { goTo, pan, zoom } from "../../model/camera.js";
import { setRoom } from "../../model/editing.js";
import { samePlace } from "../../model/state.js";
import { type Drawn, focusCursor } from "./context.js";
import { leaveRoom } from "./editor.js";

/** Pixels before a press counts as a drag, and pixels of drag per unit of a room's value. */
const SLOP = 6;
const PIXELS_PER_UNIT = 10;

interface Gesture {
  /** The board when it began. */
  from: Drawn;
  pointers: Map<number, { start: PointerEvent; now: PointerEvent }>;
  /** The room that is being nudged, and its value at the start. */
  nudging?: { at: Position; value: number; changed: boolean };
  dragged: boolean;
}

const gestures = new WeakMap<EventTarget, Gesture>();

function sheetOf(event: Event): DOMRect {
  return ((event.currentTarget as Element).firstElementChild as Element).getBoundingClientRect();
}

/** In rooms and their fractions. It goes by proportions, since a slide deck may scale the page. */
function pointAt({ layout: { area } }: Drawn, sheet: DOMRect, x: number, y: number): Position {
  return {
    row: area.row + ((y - sheet.top) / sheet.height) * area.rows,
    col: area.col + ((x - sheet.left) / sheet.width) * area.cols,
  };
}

function roomAt(drawn: Drawn, event: MouseEvent): Position | null {
  const cell = (event.target as Element).closest<HTMLElement>("[data-row]");
  if (drawn.layout.numbers) return cell && { row: Number(cell.dataset.row), col: Number(cell.dataset.col) };
  const { row, col } = pointAt(drawn, sheetOf(event), event.clientX, event.clientY);
  const at = { row: Math.floor(row), col: Math.floor(col) };
  return at.row >= 0 && at.col >= 0 && drawn.view.store.scene.room(at.row, at.col) !== undefined ? at : null;
}

export function onPointerDown(drawn: Drawn, event: PointerEvent): void {
  const { view, board, layout } = drawn;
  const viewport = event.currentTarget as Element;
  const at = roomAt(drawn, event);
  // Within a draft, the pointer places the caret.
  if (event.button !== 0 || samePlace(view.scratch.draft?.at, at)) return;
  leaveRoom(view);
  const gesture: Gesture = { from: drawn, pointers: new Map(), dragged: false };
  const earlier = event.isPrimary ? [] : (gestures.get(viewport)?.pointers ?? []);
  for (const [id, { now }] of earlier) gesture.pointers.set(id, { start: now, now });
  gesture.pointers.set(event.pointerId, { start: event, now: event });
  // A finger, or a zoomed view, needs its drags for moving; there only the selected room is nudged.
  const selected = event.target === view.root.activeElement;
  const free = event.pointerType === "mouse" && layout.scale === layout.fit;
  if (at && board.editable && layout.numbers && (selected || free)) {
    gesture.nudging = { at, value: view.store.scene.room(at.row, at.col) ?? 0, changed: false };
  }
  gestures.set(viewport, gesture);
  // The click moves the focus; the browser's own move would also begin to drag the selected text.
  if (event.pointerType === "mouse") event.preventDefault();
}

export function onPointerMove(drawn: Drawn, event: PointerEvent): void {
  const viewport = event.currentTarget as Element;
  const gesture = gestures.get(viewport);
  const pointer = event.buttons === 0 ? undefined : gesture?.pointers.get(event.pointerId);
  if (!gesture || !pointer) {
    inspect(drawn, event.pointerType === "touch" ? null : roomAt(drawn, event));
    return;
  }
  pointer.now = event;
  const [dx, dy] = [event.clientX - pointer.start.clientX, event.clientY - pointer.start.clientY];
  if (!gesture.dragged && Math.hypot(dx, dy) < SLOP) return;
  if (!gesture.nudging && !drawn.layout.zoomable) return;
  gesture.dragged = true;
  viewport.setPointerCapture(event.pointerId);
  const { store } = drawn.view;
  const { layout } = gesture.from;
  if (gesture.pointers.size > 1) {
    pinch(gesture, sheetOf(event));
  } else if (gesture.nudging) {
    const { at, value, changed } = gesture.nudging;
    const { revision } = store.state;
    setRoom(store, at, value - Math.trunc(dy / PIXELS_PER_UNIT), changed);
    gesture.nudging.changed ||= store.state.revision !== revision;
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

function inspect({ view: { store }, board }: Drawn, at: Position | null): void {
  const { inspected, playing } = store.state;
  if (board.inspectable && !playing && at !== inspected && !samePlace(at, inspected))
    store.update({ inspected: at });
}

export function onLeave(drawn: Drawn, event: PointerEvent): void {
  if (event.pointerType !== "touch") inspect(drawn, null);
}

export function onClick(drawn: Drawn, event: MouseEvent): void {
  const { view, board, layout } = drawn;
  const dragged = gestures.get(event.currentTarget as Element)?.dragged;
  gestures.delete(event.currentTarget as Element);
  const at = roomAt(drawn, event);
  if (dragged || !at || samePlace(view.scratch.draft?.at, at)) return;
  if (layout.numbers) view.store.update({ cursor: at });
  else goTo(view.store, layout, at);
  focusCursor(view, board.id);
  if (layout.numbers) board.choose?.(at);
}

/** A plain wheel belongs to the page, unless the reader has come into the board. */
export function onWheel(drawn: Drawn, event: WheelEvent): void {
  const { view, layout } = drawn;
  const zooming = event.ctrlKey || event.metaKey;
  if (!zooming && !(layout.scale > layout.fit && (event.currentTarget as Element).matches(":focus-within")))
    return;
  event.preventDefault();
  leaveRoom(view);
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
  if (zooming) {
    const factor = 2 ** Math.max(-0.6, Math.min(0.6, (-event.deltaY * unit) / 80));
    zoom(view.store, layout, factor, pointAt(drawn, sheetOf(event), event.clientX, event.clientY));
  } else {
    const rooms = (delta: number) =>
      Math.abs(delta) < 3 ? 0 : Math.sign(delta) * Math.ceil(Math.abs(delta * unit) / layout.scale);
    pan(view.store, layout, { row: rooms(event.deltaY), col: rooms(event.deltaX) });
  }
}
