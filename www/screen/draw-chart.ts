// The knight's health, room by room, as lines, dots and labels.

import { num } from "../locales/format.js";
import type { Point } from "./layout.js";
import { pathThrough, type Stroke } from "./paint.js";
import type { Colour } from "./palette.js";
import type { Chart, Curve } from "./screen.js";

export const CHART_WIDTH = 360;
const [SIDE, TOP, BOTTOM] = [20, 22, 22];
/** With more points than this, only the first and the lowest are labelled. */
export const MOST_LABELLED = 14;

export interface DrawnChart {
  /** The height at which health is 0. */
  zero: number;
  zeroLine: Stroke;
  curves: { name: string | undefined; line: Stroke; dots: Dot[] }[];
}

export interface Dot extends Point {
  radius: number;
  colour: Colour;
  label?: { text: string; y: number; anchor: "start" | "middle" | "end" } | undefined;
}

export function drawChart({ points, curves }: Chart, height: number): DrawnChart {
  const values = curves.flatMap(({ health }) => health);
  const [low, high] = [Math.min(0, ...values), Math.max(1, ...values)];
  const xOf = (index: number) => SIDE + (index / (points - 1)) * (CHART_WIDTH - 2 * SIDE);
  const yOf = (health: number) => TOP + ((high - health) / (high - low)) * (height - TOP - BOTTOM);
  const labelAll = points <= MOST_LABELLED && String(high).length * points <= 44;

  function dot({ health, lowest }: Curve, index: number, colour: Colour): Dot {
    const value = health[index] as number;
    const [x, y] = [xOf(index), yOf(value)];
    // Where two curves are drawn, the lower one is labelled underneath, or not at all if that cannot fit.
    const above = Math.max(...curves.map((other) => other.health[index] ?? value));
    const under = above > value && yOf(0) - y > 20;
    const crowded = above > value && !under && y - yOf(above) < 16;
    const anchor = labelAll ? "middle" : x < 60 ? "start" : x > CHART_WIDTH - 60 ? "end" : "middle";
    const label = { text: num(value), y: y + (under ? 18 : -9), anchor } as const;
    const look = index === lowest ? ({ radius: 5.5, colour: "danger" } as const) : { radius: 4, colour };
    return { x, y, ...look, label: crowded ? undefined : label };
  }

  function drawCurve(curve: Curve) {
    const { health, drawn, lowest, wrong, name } = curve;
    const stride = Math.ceil(points / CHART_WIDTH);
    const shown = [...health.keys()].filter(
      (index) => index < drawn && (index % stride === 0 || index === drawn - 1 || index === lowest),
    );
    const labelled = (index: number) =>
      labelAll || index === lowest || (index === 0 && xOf(lowest ?? points) > 70);
    const path = pathThrough(shown.map((index) => ({ x: xOf(index), y: yOf(health[index] as number) })));
    const line: Stroke = {
      path,
      width: 2.5,
      ...(wrong ? { colour: "danger", dashes: "7 4" } : { colour: "route" }),
    };
    return { name, line, dots: shown.filter(labelled).map((index) => dot(curve, index, line.colour)) };
  }

  const zero = yOf(0);
  const zeroLine: Stroke = {
    path: `M0 ${zero.toFixed(1)}H${CHART_WIDTH}`,
    colour: "danger",
    width: 1,
    dashes: "4 4",
  };
  return { zero, zeroLine, curves: curves.map(drawCurve) };
}
