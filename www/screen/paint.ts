// The colours and borders of cells, of the numbers in a formula that come from them, and of lines.

import type { Position } from "../wasm/internal.js";
import { HEAT_LOOKS } from "./heat.js";
import type { Point } from "./layout.js";
import type { Colour } from "./palette.js";
import type { Look } from "./screen.js";

export type RoomKind = "monster" | "potion" | "empty";
/** A number takes the colour of where it came from: a neighbour, the room, or the cell being written. */
export type Tone = "across" | "vertical" | RoomKind | "result" | "wrong";

export interface Paint {
  fill: Colour;
  ink: Colour;
  border?: { colour: Colour; style: "solid" | "dashed" | "dotted"; thin?: boolean } | undefined;
  hatched?: boolean;
  /** Its text is not bold. */
  faint?: boolean;
}

export interface Stroke {
  /** As in SVG. */
  path: string;
  colour: Colour;
  width: number;
  dashes?: string | undefined;
}

export function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ")}`;
}

export function solid(colour: Colour): Paint["border"] {
  return { colour, style: "solid" };
}

export const TONES: Record<Tone, Paint> = {
  across: { fill: "across-tint", ink: "across" },
  vertical: { fill: "vertical-tint", ink: "vertical" },
  monster: { fill: "monster-tint", ink: "monster" },
  potion: { fill: "potion-tint", ink: "potion" },
  empty: { fill: "tile", ink: "muted" },
  result: { fill: "ink", ink: "surface" },
  wrong: { fill: "danger", ink: "surface" },
};

const FAINT: Paint = { fill: "surface", ink: "muted", faint: true };

export const LOOK_PAINTS: Record<Look, Paint> = {
  filled: { fill: "tile", ink: "ink" },
  blank: { ...FAINT, border: { colour: "faint-edge", style: "dashed", thin: true } },
  ghost: { ...FAINT, border: { colour: "edge", style: "dotted", thin: true } },
  pending: { fill: "tile", ink: "ink", border: { colour: "edge", style: "dashed" } },
  dead: { ...FAINT, hatched: true },
  winning: { fill: "route-tint", ink: "ink", border: solid("route") },
  padding: FAINT,
  wrong: TONES.wrong,
};

/** A sample of a look for a legend, as the boards draw it at their present size. */
export function swatchOf(look: Look, numbers: boolean): Paint {
  return numbers ? LOOK_PAINTS[look] : { fill: HEAT_LOOKS[look] ?? "heat-middle", ink: "ink" };
}

export function roomKind(room: number): RoomKind {
  return room < 0 ? "monster" : room > 0 ? "potion" : "empty";
}

export function neighbourTone(a: Position, b: Position): "across" | "vertical" {
  return a.row === b.row ? "across" : "vertical";
}
