import { CAST } from "../element/art.js";
import type { Colour, Palette } from "./palette.js";
import { moved, type Point, tag } from "./svg.js";

const GRID = 24;

/** One of the cast, `size` wide around `centre`, with its colours written out. */
export function actor(name: keyof typeof CAST, centre: Point, size: number, palette: Palette, turn = 0) {
  const drawing = CAST[name].strings.join("").replace(/var\(--(.+?)\)/g, (_, name: Colour) => palette[name]);
  const transform = `rotate(${turn}) scale(${(size / GRID).toFixed(3)}) translate(${-GRID / 2} ${-GRID / 2})`;
  return moved(centre, tag("g", { transform }, drawing));
}
