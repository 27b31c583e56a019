import type { Position } from "../../engine/internal.js";
import type { Layout } from "../../model/layout.js";
import { clamp } from "../../model/state.js";
import type { Board, View } from "../view.js";

/** One board as it is drawn. */
export interface Drawn {
  view: View;
  board: Board;
  layout: Layout;
}

/** The cursor, or the nearest room in view, so that a board always has a tab stop. */
export function cursorOf({ view, layout: { area } }: Drawn): Position {
  const { row, col } = view.store.state.cursor;
  return {
    row: clamp(row, area.row, area.row + area.rows - 1),
    col: clamp(col, area.col, area.col + area.cols - 1),
  };
}

export function focusCursor(view: View, boardId: string): void {
  view.focus(`[data-board=${boardId}] [tabindex="0"]`);
}
