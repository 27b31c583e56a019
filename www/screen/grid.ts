// Positions and areas.

import type { Area, Direction, Position } from "../wasm/internal.js";

export interface GridSize {
  rows: number;
  cols: number;
}

export const ENTRANCE: Position = { row: 0, col: 0 };

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

export function samePlace(a: Position | null | undefined, b: Position | null | undefined): boolean {
  return !!a && !!b && a.row === b.row && a.col === b.col;
}

export function neighbour({ row, col }: Position, direction: Direction): Position {
  return direction === "right" ? { row, col: col + 1 } : { row: row + 1, col };
}

export function wholeOf({ rows, cols }: GridSize): Area {
  return { ...ENTRANCE, rows, cols };
}

export function onlyCell(at: Position): Area {
  return { row: at.row, col: at.col, rows: 1, cols: 1 };
}

export function lastOf({ row, col, rows, cols }: Area): Position {
  return { row: row + rows - 1, col: col + cols - 1 };
}

export function inArea(area: Area, at: Position): boolean {
  return samePlace(at, nearestIn(area, at));
}

export function nearestIn(area: Area, { row, col }: Position): Position {
  const last = lastOf(area);
  return { row: clamp(row, area.row, last.row), col: clamp(col, area.col, last.col) };
}

/** As much of an area as a smaller grid has, moved back into it if need be. */
export function fittedTo({ rows, cols }: GridSize, area: Area): Area {
  const size = { rows: Math.min(area.rows, rows), cols: Math.min(area.cols, cols) };
  return { row: Math.min(area.row, rows - size.rows), col: Math.min(area.col, cols - size.cols), ...size };
}

/** The position of an area's cell, counting row after row. */
export function positionIn(area: Area, index: number): Position {
  return { row: area.row + Math.floor(index / area.cols), col: area.col + (index % area.cols) };
}
