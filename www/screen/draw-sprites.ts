// What stands over the rooms: arrows, badges, the knight and the princess. None may cover a number,
// so each has a list of places, and takes the first that is clear.

import type { Position } from "../wasm/internal.js";
import type { ArtName, Sprite } from "./art.js";
import { widthInEms } from "./cell-text.js";
import { type DrawnCell, princessOf } from "./draw-cells.js";
import { clamp, inArea } from "./grid.js";
import { ILLUSTRATED, type Layout, type Point, pixelOf } from "./layout.js";
import { neighbourTone } from "./paint.js";
import type { Colour } from "./palette.js";
import type { Board } from "./screen.js";

/** The height of a digit with a little air, in ems. */
const INK_HEIGHT = 0.82;
/** The shares of its full size at which a sprite is tried. */
const SIZES = [1, 0.85, 0.7, 0.55];
const ON_HEAT_MAP = 20;

type Spot = Point & { size: number };
/** A sprite's places, from the middle of its room, for a size. */
type Places = (size: number) => Point[];

export function drawSprites(board: Board, layout: Layout, cells: readonly DrawnCell[]): Sprite[] {
  const { area, scale, numbers } = layout;
  const { marks } = board;
  const isClear = clearOfText(layout, cells);

  function firstClear(at: Position, fullSize: number, places: Places): Spot | undefined {
    const middle = pixelOf(layout, at);
    return SIZES.map((share) => share * fullSize)
      .flatMap((size) => places(size).map(({ x, y }) => ({ x: middle.x + x, y: middle.y + y, size })))
      .find(isClear);
  }

  /** `side` and `end` are −1 for the left and the top. In a small room it stands on the corner itself. */
  function inCorner(
    art: ArtName,
    at: Position | undefined,
    side: number,
    end: number,
    size: number,
  ): Sprite[] {
    if (!at || !inArea(area, at)) return [];
    const places: Places = (size) => {
      const inside = scale * 0.45 - size / 2;
      return [inside, scale / 2]
        .slice(scale < ILLUSTRATED ? 1 : 0)
        .map((y) => ({ x: side * Math.max(inside, scale * 0.3), y: end * y }));
    };
    const spot = numbers ? firstClear(at, size, places) : { ...pixelOf(layout, at), size: ON_HEAT_MAP };
    return spot ? [{ art, ...spot }] : [];
  }

  function arrow(from: Position, to: Position, colour: Colour, filled: boolean): Sprite[] {
    const [down, across] = [to.row - from.row, to.col - from.col];
    const adjacent = Math.abs(down) + Math.abs(across) === 1 && inArea(area, from) && inArea(area, to);
    if (!adjacent || !numbers || scale < ILLUSTRATED) return [];
    // Long numbers reach the sides of their cells, so a sideways arrow may have to stand above them.
    const places: Places = () =>
      (across ? [0, -0.14, -0.3] : [0]).map((lift) => ({
        x: (across * scale) / 2,
        y: (down / 2 + lift) * scale,
      }));
    const spot = firstClear(from, clamp(scale * 0.24, 15, 36), places);
    const turn = (Math.atan2(down, across) * 180) / Math.PI;
    return spot ? [{ art: filled ? "arrow" : "openArrow", colour, turn, ...spot }] : [];
  }

  const route = routeInView(board, layout);
  const { current, sources = [] } = marks;
  const [person, badge] = [Math.max(15, scale * 0.27), Math.max(13, scale * 0.19)];
  return [
    ...route
      .slice(1)
      .flatMap((to, index) =>
        arrow(route[index] as Position, to, marks.wrongRoute ? "danger" : "route", true),
      ),
    ...sources.flatMap(({ at, won }) => {
      if (!current) return [];
      const [from, to] = marks.outward ? [current, at] : [at, current];
      return arrow(from, to, neighbourTone(from, to), won);
    }),
    ...inCorner("mistake", marks.mistake, -1, 1, badge),
    ...inCorner("tightest", marks.tightest, 1, 1, badge),
    ...inCorner("princess", princessOf(board), 1, -1, person),
    ...inCorner("knight", marks.knight, -1, -1, person).map((knight) => ({
      ...knight,
      turn: marks.fallen ? -90 : 0,
    })),
  ];
}

/** The part of the route that can be in view: its rooms lie one on each diagonal. */
export function routeInView({ marks }: Board, { area }: Layout): readonly Position[] {
  const first = area.row + area.col;
  return marks.route?.slice(first, first + area.rows + area.cols - 1) ?? [];
}

function clearOfText(layout: Layout, cells: readonly DrawnCell[]): (spot: Spot) => boolean {
  return ({ x, y, size }) =>
    cells.every(({ at, lines }) => {
      const middle = pixelOf(layout, at);
      return lines.every(
        (line) =>
          2 * Math.abs(x - middle.x) >= size + line.size * widthInEms(line.text) ||
          2 * Math.abs(y - middle.y - line.y) >= size + line.size * INK_HEIGHT,
      );
    });
}
