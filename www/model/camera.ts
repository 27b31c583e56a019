// Actions that zoom and pan both boards. Each starts from the layout that is on screen.

import type { Position } from "../engine/internal.js";
import { inArea, type Layout } from "./layout.js";
import { clamp, WHOLE_DUNGEON } from "./state.js";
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

function inside({ scene }: Store, { row, col }: Position): Position {
  return { row: clamp(Math.floor(row), 0, scene.rows - 1), col: clamp(Math.floor(col), 0, scene.cols - 1) };
}

/** Puts the cursor on a room, and comes close enough to read it. */
export function goTo(store: Store, layout: Layout, to: Position): void {
  const cursor = inside(store, to);
  const scale = Math.max(layout.scale, Math.min(layout.legible * 1.4, layout.closest));
  const centre = { row: cursor.row + 0.5, col: cursor.col + 0.5 };
  store.update({ cursor, camera: { scale, centre, follow: false } });
}

/** Puts the cursor on a room, and pans just enough to show it. */
export function moveCursor(store: Store, layout: Layout, to: Position): void {
  const cursor = inside(store, to);
  const { area } = layout;
  const past = (index: number, first: number, count: number) =>
    index - clamp(index, first, first + count - 1);
  if (!inArea(area, cursor)) {
    pan(store, layout, {
      row: past(cursor.row, area.row, area.rows),
      col: past(cursor.col, area.col, area.cols),
    });
  }
  store.update({ cursor });
}
