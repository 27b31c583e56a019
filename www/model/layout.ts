// How large the rooms are drawn, and which of them are in view.

import type { Area, Position } from "../engine/internal.js";
import { type Camera, clamp } from "./state.js";

const BOARD_GAP = 16;
const CAPTION = 30;
const LARGEST_ROOM = 116;
/** From this size a room has its picture, and a cell its pairs. */
export const ILLUSTRATED = 40;
const SMALLEST_ROOM = 22;
const PIXELS_PER_DIGIT = 5.4;
/** A heat map of a single row is still this thick. */
const THINNEST = 28;
/** Below this width the page scrolls anyway, so a stacked board takes this height, or what it needs to be read. */
const NARROW = 560;
const STACKED_HEIGHT = 200;
const SMALLEST_BESIDE = 28;

export interface Space {
  width: number;
  height: number;
  boards: number;
  /** Characters in the longest value. */
  digits: number;
}

export interface Layout {
  stacked: boolean;
  /** The space of one board, in pixels. */
  box: { width: number; height: number };
  /** Pixels per room: now, when all of them fit, when numbers appear, and at most. */
  scale: number;
  fit: number;
  legible: number;
  closest: number;
  /** Rooms show their numbers; otherwise the board is a heat map. */
  numbers: boolean;
  zoomable: boolean;
  digits: number;
  area: Area;
  /** The size in which `area` is drawn. */
  width: number;
  height: number;
}

/** `current` is the room that a following camera keeps in view. */
export function layOut(
  space: Space,
  rows: number,
  cols: number,
  camera: Camera,
  current: Position | null,
): Layout {
  const legible = Math.max(SMALLEST_ROOM, Math.ceil(space.digits * PIXELS_PER_DIGIT + 3));
  const fitIn = (box: Layout["box"]) => Math.min(box.width / cols, box.height / rows, LARGEST_ROOM);
  const beside = {
    width: (space.width - BOARD_GAP * (space.boards - 1)) / space.boards,
    height: space.height,
  };
  const above = {
    width: space.width,
    height:
      space.width < NARROW
        ? Math.min(space.height, Math.max(STACKED_HEIGHT, rows * (legible + 4)))
        : (space.height - CAPTION - 8) / 2,
  };
  // On a phone, stacking pushes the controls off the screen unless the dungeon is flat.
  const enough = space.width >= NARROW ? LARGEST_ROOM : cols < 2 * rows ? SMALLEST_BESIDE : ILLUSTRATED;
  const cramped = fitIn(beside) < Math.max(legible, enough);
  const stacked = space.boards > 1 && cramped && fitIn(above) > fitIn(beside);
  const room = stacked ? above : beside;
  const zoomable = fitIn(room) < legible;
  const fit = zoomable ? fitIn(room) : Math.floor(fitIn(room));
  const closest = zoomable ? Math.min(Math.max(64, legible), room.width, room.height) : fit;
  const box = { width: Math.min(room.width, cols * closest), height: Math.min(room.height, rows * closest) };

  const scale = clamp(camera.scale ?? fit, fit, closest);
  const numbers = scale >= Math.min(legible, closest);
  const centre = camera.follow && current ? pageOf(current, box, scale) : camera.centre;
  const [row, shownRows] = visible(rows, box.height / scale, centre.row);
  const [col, shownCols] = visible(cols, box.width / scale, centre.col);
  const extent = (rooms: number) => (numbers ? rooms * scale : Math.max(THINNEST, rooms * scale));
  const area = { row, col, rows: shownRows, cols: shownCols };
  const size = { width: extent(shownCols), height: extent(shownRows) };
  return {
    stacked,
    box,
    scale,
    fit,
    legible,
    closest,
    numbers,
    zoomable,
    digits: space.digits,
    area,
    ...size,
  };
}

function visible(total: number, fitting: number, centre: number): [first: number, count: number] {
  const count = clamp(Math.floor(fitting + 1e-6), 1, total);
  return [clamp(Math.round(centre - count / 2), 0, total - count), count];
}

/** A centre that moves in jumps: a view that slid at every step could not be read. */
function pageOf(at: Position, box: Layout["box"], scale: number): Position {
  const snap = (index: number, pixels: number) => {
    const stride = Math.max(1, Math.floor(pixels / scale) - 3);
    return (Math.floor(index / stride) + 0.5) * stride;
  };
  return { row: snap(at.row, box.height), col: snap(at.col, box.width) };
}

export function inArea(area: Area, { row, col }: Position): boolean {
  return row >= area.row && row < area.row + area.rows && col >= area.col && col < area.col + area.cols;
}

/** The middle of a room, in pixels from the board's top left. */
export function pixelOf({ area, width, height }: Layout, at: Position): { x: number; y: number } {
  return {
    x: ((at.col - area.col + 0.5) * width) / area.cols,
    y: ((at.row - area.row + 0.5) * height) / area.rows,
  };
}
