// Making boards.

import type { Area, Position } from "../engine/internal.js";
import type { Messages } from "../locales/messages.js";
import { type GridSize, positionIn } from "./grid.js";
import { type Board, type Cell, type CellSource, LOOKS, type Marks } from "./screen.js";

/** A source whose cells come from a function. */
export function cellSource({ rows, cols }: GridSize, cellAt: (at: Position) => Cell): CellSource {
  const spread = (index: number, count: number, length: number) =>
    Math.floor((index * (length - 1)) / Math.max(1, count - 1));
  function lattice(area: Area, height: number, width: number): Cell[] {
    return Array.from({ length: height * width }, (_, index) => {
      const { row, col } = positionIn({ row: 0, col: 0, rows: height, cols: width }, index);
      return cellAt({
        row: area.row + spread(row, height, area.rows),
        col: area.col + spread(col, width, area.cols),
      });
    });
  }
  return {
    rows,
    cols,
    cells: (area) => lattice(area, area.rows, area.cols),
    sample(area, height, width) {
      const cells = lattice(area, height, width);
      return {
        values: Float64Array.from(cells, ({ value }) => value ?? Number.NaN),
        looks: Uint8Array.from(cells, ({ look }) => LOOKS.indexOf(look)),
      };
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
