// A board whose rooms are too small for numbers, as pixels. The cost follows the pixels.

import { num, signed } from "../locales/format.js";
import type { Area } from "../wasm/internal.js";
import { type HeatColour, heatColour, mix, type Shade } from "./palette.js";
import { rangeOf } from "./range.js";
import { type Board, LOOKS, type Look } from "./screen.js";

const RAMPS: Record<Board["holds"], [HeatColour, HeatColour, HeatColour]> = {
  rooms: ["heat-monster", "heat-empty", "heat-potion"],
  values: ["heat-low", "heat-middle", "heat-high"],
};

/** The looks that have one colour, whatever their value. */
export const HEAT_LOOKS: Partial<Record<Look, HeatColour>> = {
  pending: "heat-pending",
  dead: "heat-dead",
  winning: "heat-winning",
  wrong: "heat-wrong",
};

/** The opacity of the looks that take their colour from their value. */
const OPACITIES: Partial<Record<Look, number>> = { filled: 255, ghost: 80 };
const STEPS = 1024;

export interface HeatKey {
  low: string;
  high: string;
  ramp: readonly HeatColour[];
}

export function heatKey(board: Board): HeatKey {
  const { low, high } = rangeOf(board);
  const write = board.holds === "rooms" ? signed : num;
  return { low: `≤${write(low)}`, high: `≥${write(high)}`, ramp: RAMPS[board.holds] };
}

/** RGBA, one room to a pixel, skipping rooms where there are more of them than pixels. */
export function heatPixels(board: Board, area: Area, height: number, width: number, shade: Shade) {
  const { values, looks } = board.source.sample(area, height, width);
  const { low, high } = rangeOf(board);
  const [table, slope] = [colourTable(board.holds, shade), (STEPS - 1) / Math.max(1, high - low)];
  const pixels = new Uint32Array(looks.length);
  for (let index = 0; index < pixels.length; index++) {
    // A cell without a value is NaN, which `| 0` makes the first step.
    const step = Math.max(0, Math.min(((values[index] as number) - low) * slope, STEPS - 1)) | 0;
    pixels[index] = table[(looks[index] as number) * STEPS + step] as number;
  }
  return new Uint8ClampedArray(pixels.buffer);
}

const tables: Record<Shade, Partial<Record<Board["holds"], Uint32Array>>> = { light: {}, dark: {} };

/** The pixel for each look at each step of the ramp. */
function colourTable(holds: Board["holds"], shade: Shade): Uint32Array {
  tables[shade][holds] ??= new Uint32Array(
    Uint8Array.from(LOOKS.flatMap((look) => pixelsOf(look, holds, shade))).buffer,
  );
  return tables[shade][holds];
}

function pixelsOf(look: Look, holds: Board["holds"], shade: Shade): number[] {
  const [low = [], middle = [], high = []] = RAMPS[holds].map((name) => heatColour(name, shade));
  const fixed = HEAT_LOOKS[look] && [...heatColour(HEAT_LOOKS[look], shade), 255];
  return Array.from({ length: STEPS }, (_, step) => {
    // A table's colours follow the cube root: a few cells along the walls need far more than the rest.
    const place = 2 * (step / (STEPS - 1)) ** (holds === "rooms" ? 1 : 1 / 3);
    return (
      fixed ?? [...(place < 1 ? mix(middle, low, place) : mix(high, middle, place - 1)), OPACITIES[look] ?? 0]
    );
  }).flat();
}
