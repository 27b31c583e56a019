// Actions that zoom and pan the boards, and move the cursor. Each starts from the layout on screen.

import { clamp, inArea, nearestIn, samePlace, wholeOf } from "../screen/grid.js";
import { type Layout, WHOLE_DUNGEON } from "../screen/layout.js";
import type { Position } from "../wasm/internal.js";
import type { Store } from "./store.js";

function centreOf({ area }: Layout): Position {
  return { row: area.row + area.rows / 2, col: area.col + area.cols / 2 };
}

/** Zooms about a point, which stays where it is. Without one, the camera keeps following. */
export function zoom(store: Store, layout: Layout, factor: number, about?: Position): void {
  const { camera } = store.state;
  const scale = clamp(layout.scale * factor, layout.fit, layout.closest);
  if (scale === layout.fit) {
    showAll(store);
    return;
  }
  const was = centreOf(layout);
  const fixed = about ?? was;
  const closer = (axis: keyof Position) => fixed[axis] + ((was[axis] - fixed[axis]) * layout.scale) / scale;
  const centre = { row: closer("row"), col: closer("col") };
  store.update({ camera: { scale, centre, follow: camera.follow && !about } });
}

export function showAll(store: Store): void {
  store.update({ camera: { ...WHOLE_DUNGEON, scale: 0 } });
}

/** Moves the view by some rooms from where it was in `layout`. */
export function pan(store: Store, layout: Layout, by: Position): void {
  if (layout.scale === layout.fit) return;
  const { row, col } = centreOf(layout);
  store.update({
    camera: { scale: layout.scale, centre: { row: row + by.row, col: col + by.col }, follow: false },
  });
}

export function setFollow(store: Store, layout: Layout, follow: boolean): void {
  store.update({ camera: { ...store.state.camera, centre: centreOf(layout), follow } });
}

/** Puts the cursor on a room, and comes close enough to read it. */
export function goTo(store: Store, layout: Layout, to: Position): void {
  const cursor = nearestIn(wholeOf(layout.grid), to);
  const scale = Math.max(layout.scale, Math.min(layout.legible * 1.4, layout.closest));
  const centre = { row: cursor.row + 0.5, col: cursor.col + 0.5 };
  store.update({ cursor, camera: { scale, centre, follow: false } });
}

/** Puts the cursor on a room, and pans just enough to show it. */
export function moveCursor(store: Store, layout: Layout, to: Position): void {
  const cursor = nearestIn(wholeOf(layout.grid), to);
  const nearest = nearestIn(layout.area, cursor);
  if (!inArea(layout.area, cursor))
    pan(store, layout, { row: cursor.row - nearest.row, col: cursor.col - nearest.col });
  store.update({ cursor });
}

/** Shows where a cell's value came from in place of the current step, until `null` ends that. */
export function inspect(store: Store, at: Position | null): void {
  const { inspected } = store.state;
  if (at !== inspected && !samePlace(at, inspected)) store.update({ inspected: at });
}
