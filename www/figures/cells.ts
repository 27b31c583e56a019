// A board whose rooms are large enough for their numbers.

import type { Board } from "../element/view.js";
import type { Cell, Position } from "../engine/internal.js";
import { num, pair, signed } from "../locales/format.js";
import { neighbourTone, roomTone } from "../model/formula.js";
import { type Layout, pixelOf } from "../model/layout.js";
import { clamp, samePlace } from "../model/state.js";
import { actor } from "./cast.js";
import type { Colour, Palette } from "./palette.js";
import type { Studio } from "./studio.js";
import { AT_END, BOLD, CENTRED, label, moved, outline, tag } from "./svg.js";

/** From this many pixels, a room has space for pictures, pairs and arrows. */
export const ROOMY = 44;
const PAIR_LINE = 20;
/** The width of a bold digit, in ems. */
const DIGIT = 0.66;

interface Paint {
  fill: Colour;
  ink: Colour;
  border?: Colour;
  /** A border that is a hairline, or broken. */
  faint?: boolean;
  dashes?: string | undefined;
  hatched?: boolean;
}

const LOOKS: Record<Cell["look"] | ReturnType<typeof roomTone>, Paint> = {
  filled: { fill: "tile", ink: "ink" },
  blank: { fill: "surface", ink: "ink", border: "edge", faint: true, dashes: "3 4" },
  ghost: { fill: "surface", ink: "muted", border: "edge", faint: true, dashes: "1 2" },
  pending: { fill: "tile", ink: "ink", border: "edge", dashes: "6 4" },
  dead: { fill: "surface", ink: "muted", hatched: true },
  winning: { fill: "route-tint", ink: "ink", border: "route" },
  monster: { fill: "monster-tint", ink: "monster" },
  potion: { fill: "potion-tint", ink: "potion" },
  empty: { fill: "tile", ink: "muted" },
};

export function cells({ store, palette }: Studio, board: Board, layout: Layout): string[] {
  const { area, scale } = layout;
  const shades = board.shade && store.scene.cells(board.shade, area);
  return store.traced.cells(board.layer, area).map((cell, index) => {
    const at = { row: Math.floor(index / area.cols), col: index % area.cols };
    const paint = paintOf(board, cell, at, shades?.[index]?.look === "dead");
    const content = board.layer.kind === "rooms" ? roomContent : cellContent;
    const lettering = { fill: palette[paint.ink], ...CENTRED, ...(paint.ink !== "muted" && BOLD) };
    const written = tag("g", lettering, content(cell, layout, palette));
    return moved(pixelOf(layout, at), tile(paint, scale, palette), written);
  });
}

export function sourceColour(source: Position, current: Position) {
  return neighbourTone(source, current) as "across" | "vertical";
}

/** A sample of a look, for a key. */
export function swatch(look: Cell["look"], size: number, palette: Palette): string {
  return tile(LOOKS[look], size, palette);
}

/** Later marks win over earlier ones, as on the page. */
function paintOf(board: Board, cell: Cell, at: Position, dimmed: boolean): Paint {
  const isRoom = board.layer.kind === "rooms";
  let paint = LOOKS[isRoom ? roomTone(cell.value ?? 0) : cell.look];
  const mark = (border: Colour | undefined, fill: Colour, ink = paint.ink) => {
    const framed = border && { border, faint: false, dashes: undefined };
    paint = { ...paint, ...framed, ...(!isRoom && { fill, ink, hatched: false }) };
  };
  if (dimmed) paint = { ...LOOKS.dead, ink: paint.ink };
  if (samePlace(board.route?.[at.row + at.col], at)) {
    if (board.wrongRoute) mark("danger", "monster-tint");
    else mark("route", "route-tint");
  }
  const source = board.sources?.find((source) => samePlace(source.at, at));
  if (source && board.current) {
    const tone = sourceColour(at, board.current);
    mark(source.won ? tone : undefined, `${tone}-tint`, tone);
  }
  if (samePlace(board.current, at)) mark("ink", "ink", "surface");
  return paint;
}

function tile({ fill, border, faint, dashes, hatched }: Paint, scale: number, palette: Palette): string {
  const thickness = !border ? 0 : faint ? 1 : clamp(scale * 0.026, 1.5, 3);
  const side = scale - 2 * clamp(scale * 0.028, 1, 3) - thickness;
  const square = { x: -side / 2, y: -side / 2, width: side, height: side, rx: clamp(scale * 0.09, 3, 11) };
  const frame = border && outline(palette[border], thickness, dashes);
  const hatch = hatched ? tag("path", { d: hatching(side - 4), ...outline(palette.line, 1.5) }) : "";
  return tag("rect", { ...square, fill: palette[fill], ...frame }) + hatch;
}

/** Diagonals across a square around the origin. */
function hatching(side: number): string {
  const half = Math.floor(side / 2);
  let path = "";
  for (let reach = 2 * half; reach > 0; reach -= 9) {
    path += `M${-half} ${reach - half}l${reach} ${-reach}M${half} ${half - reach}l${-reach} ${reach}`;
  }
  return path;
}

function fitted(characters: number, largest: number, scale: number): number {
  return Math.min(largest, (scale * 0.86) / (DIGIT * Math.max(2, characters)));
}

function roomContent({ value }: Cell, { scale, digits }: Layout, palette: Palette): string {
  const [tone, text] = [roomTone(value ?? 0), signed(value ?? 0)];
  const size = fitted(digits, Math.max(13, scale * 0.2), scale);
  if (scale < ROOMY || tone === "empty") return label(text, { x: 0, y: 0 }, size);
  const creature = actor(tone, { x: 0, y: -scale * 0.12 }, scale * 0.35, palette);
  return creature + label(text, { x: 0, y: scale * 0.21 }, size);
}

/** As many of a cell's pairs as fit in `most` entries, the last of which counts the rest. */
export function pairsOf({ pairs, count }: Cell, most = Number.POSITIVE_INFINITY): string[] {
  const shown = pairs.slice(0, count > most ? most - 1 : most).map(pair);
  return count > shown.length ? [...shown, `+${count - shown.length}`] : shown;
}

export function cellText({ value, look }: Cell): string {
  if (value !== null) return num(value);
  return look === "pending" ? "?" : look === "dead" ? "×" : "";
}

function cellContent(cell: Cell, { scale, digits }: Layout): string {
  if (cell.pairs.length > 0 && scale >= ROOMY) {
    const lines = pairsOf(cell, Math.floor(scale / PAIR_LINE));
    const longest = Math.max(...lines.map(({ length }) => length));
    // Brackets, commas and spaces are narrow.
    const size = fitted(longest - 1.5, Math.min(20, (scale * 0.66) / lines.length), scale);
    const middle = (lines.length - 1) / 2;
    return lines.map((line, index) => label(line, { x: 0, y: (index - middle) * size * 1.3 }, size)).join("");
  }
  const text = cellText(cell);
  const size = fitted(Math.max(digits, text.length), clamp(scale * 0.25, 13, 28), scale);
  const corner = { x: scale * 0.4, y: -scale * 0.32 };
  const visits = cell.count > 1 ? `×${cell.count}` : "";
  return label(text, { x: 0, y: 0 }, size) + label(visits, corner, clamp(scale * 0.14, 8, 15), AT_END);
}
