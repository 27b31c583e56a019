// Each cell of a board with its marks applied: all that a painter needs to draw it.

import type { Area, Position } from "../wasm/internal.js";
import type { Sprite } from "./art.js";
import { type CellMetrics, roomLine, type TextLine, valueLines } from "./cell-text.js";
import { positionIn, samePlace } from "./grid.js";
import { ILLUSTRATED } from "./layout.js";
import { LOOK_PAINTS, neighbourTone, type Paint, roomKind, solid, TONES } from "./paint.js";
import { rangeOf } from "./range.js";
import type { Board, Cell } from "./screen.js";

/** What a cell's colour, border or sprite tells, so that it can be said in words too. */
export type CellState =
  "knight" | "princess" | "route" | "current" | "read" | "chosen" | "mistake" | "tightest";

export interface DrawnCell {
  at: Position;
  cell: Cell;
  states: CellState[];
  paint: Paint;
  /** These are placed from the middle of the cell. */
  lines: TextLine[];
  picture?: Sprite | undefined;
}

export function drawCells(board: Board, area: Area, metrics: CellMetrics): DrawnCell[] {
  const { scale } = metrics;
  const digits = Math.max(2, rangeOf(board).digits);
  const reached = board.marks.reach?.cells(area);
  return board.source.cells(area).map((cell, index) => {
    const at = positionIn(area, index);
    const states = statesOf(board, at);
    if (board.holds === "values") {
      const paint = marked(LOOK_PAINTS[cell.look], board, at, states, cell.look !== "wrong");
      return { at, cell, states, paint, lines: valueLines(cell, digits, metrics) };
    }
    const kind = roomKind(cell.value ?? 0);
    const dimmed = reached?.[index]?.look === "dead";
    const plain: Paint = dimmed ? { ...TONES[kind], fill: "surface", hatched: true } : TONES[kind];
    const picture =
      scale >= ILLUSTRATED && kind !== "empty"
        ? { art: kind, x: 0, y: -0.13 * scale, size: 0.33 * scale }
        : undefined;
    const lines = [roomLine(cell.value ?? 0, digits, metrics, !!picture)];
    return { at, cell, states, paint: marked(plain, board, at, states, false), lines, picture };
  });
}

export function princessOf({ holds, source }: Board): Position | undefined {
  return holds === "rooms" ? { row: source.rows - 1, col: source.cols - 1 } : undefined;
}

function statesOf(board: Board, at: Position): CellState[] {
  const { knight, route, current, sources, mistake, tightest } = board.marks;
  const source = sources?.find((source) => samePlace(source.at, at));
  const places: Record<CellState, Position | null | undefined> = {
    knight,
    princess: princessOf(board),
    route: route?.[at.row + at.col],
    read: source?.won ? null : source?.at,
    chosen: source?.won ? source.at : null,
    current,
    mistake,
    tightest,
  };
  return (Object.keys(places) as CellState[]).filter((state) => samePlace(places[state], at));
}

/** A later mark wins over an earlier one. A room, or a wrong value, keeps its own colours and takes only the border. */
function marked(plain: Paint, { marks }: Board, at: Position, states: CellState[], tinted: boolean): Paint {
  const tone = neighbourTone(at, marks.current ?? at);
  const [route, routeTint] = marks.wrongRoute
    ? (["danger", "monster-tint"] as const)
    : (["route", "route-tint"] as const);
  const paints: Partial<Record<CellState, Partial<Paint>>> = {
    route: { fill: routeTint, border: solid(route) },
    read: TONES[tone],
    chosen: { ...TONES[tone], border: solid(tone) },
    current: { ...TONES.result, border: solid("ink"), faint: false },
  };
  const paint = { ...plain };
  for (const mark of states.flatMap((state) => paints[state] ?? []))
    Object.assign(paint, tinted ? { ...mark, hatched: false } : { border: mark.border ?? paint.border });
  return paint;
}
