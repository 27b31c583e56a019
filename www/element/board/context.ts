import type { DrawnBoard } from "../../screen/draw-board.js";
import { nearestIn } from "../../screen/grid.js";
import type { Position } from "../../wasm/internal.js";
import type { View } from "../view.js";

/** One board on the page. */
export interface BoardView extends DrawnBoard {
  view: View;
}

/** The cursor, or the nearest room in view, so that a board always has a tab stop. */
export function cursorOf({ view, layout }: BoardView): Position {
  return nearestIn(layout.area, view.store.state.cursor);
}

export function focusCursor(view: View, boardId: string): void {
  view.focus(`[data-board=${boardId}] [tabindex="0"]`);
}
