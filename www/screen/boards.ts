// Making boards.

import type { Messages } from "../locales/messages.js";
import type { Area, Position } from "../wasm/internal.js";
import type { GridSize } from "./grid.js";
import { type Board, type Cell, type CellSource, LOOKS, type Marks } from "./screen.js";

/** A source whose cells come from a function. */
export function cellSource({ rows, cols }: GridSize, cellAt: (at: Position) => Cell): CellSource {
  const spread = (index: number, count: number, length: number) =>
    Math.floor((index * (length - 1)) / Math.max(1, count - 1));
  function visit(area: Area, height: number, width: number, use: (cell: Cell, index: number) => void): void {
    for (let down = 0; down < height; down++) {
      const row = area.row + spread(down, height, area.rows);
      for (let across = 0; across < width; across++)
        use(cellAt({ row, col: area.col + spread(across, width, area.cols) }), down * width + across);
    }
  }
  return {
    rows,
    cols,
    cells(area) {
      const cells: Cell[] = [];
      visit(area, area.rows, area.cols, (cell) => cells.push(cell));
      return cells;
    },
    sample(area, height, width) {
      const [values, looks] = [new Float64Array(height * width), new Uint8Array(height * width)];
      visit(area, height, width, ({ value, look }, index) => {
        values[index] = value ?? Number.NaN;
        looks[index] = LOOKS.indexOf(look);
      });
      return { values, looks };
    },
  };
}

export function dungeonBoard(t: Messages, rooms: CellSource, marks: Marks, input?: Board["input"]): Board {
  const title = t.ui.board.dungeon;
  return { id: "dungeon", panel: "dungeon", title, holds: "rooms", source: rooms, marks, input };
}

export function tableBoard(
  [title, note]: readonly [string, string?],
  source: CellSource,
  marks: Marks,
): Board {
  return { id: "table", panel: "table", title, note, holds: "values", source, marks };
}
