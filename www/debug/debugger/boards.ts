// The dungeon, the student's table and the right table, at one step of their run.

import type { DebugWords } from "../../locales/debug.js";
import type { Messages } from "../../locales/messages.js";
import { cellSource, dungeonBoard, tableBoard } from "../../screen/boards.js";
import { inArea, samePlace, wholeOf } from "../../screen/grid.js";
import type { Board, Cell, CellSource, Look, Marks, Screen } from "../../screen/screen.js";
import type { PaddedPosition, RunSummary, RunTable } from "../../wasm/debugger.js";
import type { RunStep, TableCells } from "./run-timeline.js";
import { inCell } from "./values.js";

type Words = DebugWords["player"];

/** In the order of Rust's `CellState`. */
const LOOKS: Look[] = ["blank", "filled", "ghost", "pending"];

/** `expected` is the right table, and `finished` the student's when the run ends. */
export function runBoards({ table }: RunSummary, expected: Float64Array, finished: TableCells) {
  let last: CellSource | undefined;
  let whole: CellSource | undefined;

  return (t: Messages, words: Words, shown: RunStep, rooms: CellSource, cells: TableCells) => {
    const { frame, finding } = shown;
    const isRoom = (at: PaddedPosition) => inArea(wholeOf(rooms), at);
    const current = frame?.at && isRoom(frame.at) ? frame.at : null;
    const blamed = finding && "at" in finding ? finding.at : undefined;
    const needAt = ({ row, col }: PaddedPosition): Cell => ({
      look: "filled",
      value: expected[row * rooms.cols + col] ?? null,
    });
    const others = frame?.reads.flatMap(({ room }) => (room && !samePlace(room, current) ? [room] : []));
    whole ??= cellSource(rooms, needAt);

    const choose = (board: Board, id: string, finished: CellSource): Board => ({
      ...board,
      id,
      finished,
      input: table ? "choose" : undefined,
    });
    const marks = { current, sources: others?.map((at) => ({ at, won: false })) };
    const boards = [dungeonBoard(t, rooms, marks, table ? "choose" : undefined)];
    let right = whole;
    if (table) {
      const size = { rows: table.last.row - table.first.row + 1, cols: table.last.col - table.first.col + 1 };
      const cellAt = (cells: TableCells, at: PaddedPosition) => yourCell(table, cells, at, isRoom(at));
      const source = (cells: TableCells, wrong?: PaddedPosition) =>
        cellSource(size, ({ row, col }) => {
          const at = { row: row + table.first.row, col: col + table.first.col };
          const cell = cellAt(cells, at);
          return samePlace(at, wrong) ? wrongCell(cell, shown) : cell;
        });
      last ??= source(finished);
      // A cell that was read too early is not wrong once it has been written.
      const wrong = finding?.kind !== "read-early" || shown.isAtFinding ? blamed : undefined;
      const yours = tableBoard([words.yours(table)], source(cells, wrong), yourMarks(table, shown));
      boards.push(choose(yours, "yours", last));
      // It keeps pace with the student's table, so that the two can be compared at a glance.
      const isDue = (at: PaddedPosition) =>
        samePlace(at, blamed) || ["filled", "ghost"].includes(cellAt(cells, at).look);
      if (table.meaning)
        right = cellSource(rooms, (at) => (isDue(at) ? needAt(at) : { look: "blank", value: null }));
    }
    const title = table?.meaning ? words.shouldBe : words.rightTable;
    const compared = table?.meaning ? (shown.isAtFinding && blamed) || current : null;
    boards.push(choose(tableBoard([title], right, { current: compared }), "right", whole));
    return { boards, follow: current, legend: table ? legend(words, table, rooms) : undefined };
  };
}

function yourCell({ first, last }: RunTable, cells: TableCells, at: PaddedPosition, isRoom: boolean): Cell {
  const index = 2 * ((at.row - first.row) * (last.col - first.col + 1) + at.col - first.col);
  const look = LOOKS[cells.numbers[index] ?? Number.NaN];
  if (!look) return { look: isRoom ? "blank" : "padding", value: null };
  const number = cells.numbers[index + 1] ?? Number.NaN;
  return {
    look: isRoom || look === "pending" ? look : "padding",
    ...inCell(Number.isNaN(number) ? cells.valueAt(at) : number),
  };
}

/** A memo is blamed as it stores a value, before its call has returned and filled the cell. So the value comes from the frame. */
function wrongCell(cell: Cell, { finding, isAtFinding, frame }: RunStep): Cell {
  const given = finding?.kind === "wrong-value" && isAtFinding && frame ? inCell(frame.value) : cell;
  return { ...given, look: "wrong", text: given.text ?? (given.value === null ? "?" : undefined) };
}

function yourMarks({ first, last }: RunTable, { frame }: RunStep): Marks {
  const onBoard = (at: PaddedPosition | null | undefined) =>
    at && at.row >= first.row && at.col >= first.col && at.row <= last.row && at.col <= last.col
      ? [{ row: at.row - first.row, col: at.col - first.col }]
      : [];
  const read = frame?.reads.filter(({ cell }) => cell && !samePlace(cell, frame.at)) ?? [];
  return {
    current: onBoard(frame?.at)[0],
    sources: read.flatMap(({ cell }) => onBoard(cell)).map((at) => ({ at, won: true })),
  };
}

function legend(words: Words, table: RunTable, rooms: CellSource): Screen["legend"] {
  const { first, last, isFunction, isRolling } = table;
  const isPadded = last.row - first.row >= rooms.rows || last.col - first.col >= rooms.cols;
  const entries = [
    ["blank", true],
    ["padding", isPadded],
    ["ghost", isRolling],
    ["pending", isFunction],
  ] as const;
  return entries.filter(([, occurs]) => occurs).map(([look]) => ({ look, text: words.legend[look] }));
}
