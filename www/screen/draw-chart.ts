// The knight's health, room by room, as points and labels.

import { num } from "../locales/format.js";
import type { Point } from "./layout.js";
import type { Chart, Curve } from "./screen.js";

export const CHART_WIDTH = 360;
const [SIDE, TOP, BOTTOM] = [20, 22, 22];
/** With more points than this, only the first and the lowest are labelled. */
export const MOST_LABELLED = 14;

export interface DrawnChart {
  /** The height at which health is 0. */
  zero: number;
  curves: { curve: Curve; points: Point[]; dots: Dot[] }[];
}

export interface Dot extends Point {
  lowest: boolean;
  label?: { text: string; y: number; anchor: "start" | "middle" | "end" } | undefined;
}

export function drawChart({ points, curves }: Chart, height: number): DrawnChart {
  const values = curves.flatMap(({ health }) => health);
  const [low, high] = [Math.min(0, ...values), Math.max(1, ...values)];
  const xOf = (index: number) => SIDE + (index / (points - 1)) * (CHART_WIDTH - 2 * SIDE);
  const yOf = (health: number) => TOP + ((high - health) / (high - low)) * (height - TOP - BOTTOM);
  const labelAll = points <= MOST_LABELLED && String(high).length * points <= 44;

  function dot({ health, lowest }: Curve, index: number): Dot {
    const value = health[index] as number;
    const [x, y] = [xOf(index), yOf(value)];
    // Where two curves are drawn, the lower one is labelled underneath, or not at all if that cannot fit.
    const above = Math.max(...curves.map((other) => other.health[index] ?? value));
    const under = above > value && yOf(0) - y > 20;
    const crowded = above > value && !under && y - yOf(above) < 16;
    const anchor = labelAll ? "middle" : x < 60 ? "start" : x > CHART_WIDTH - 60 ? "end" : "middle";
    const label = { text: num(value), y: y + (under ? 18 : -9), anchor } as const;
    return { x, y, lowest: index === lowest, label: crowded ? undefined : label };
  }

  function line(curve: Curve) {
    const { health, drawn, lowest } = curve;
    const stride = Math.ceil(points / CHART_WIDTH);
    const shown = [...health.keys()].filter(
      (index) => index < drawn && (index % stride === 0 || index === drawn - 1 || index === lowest),
    );
    const labelled = (index: number) =>
      labelAll || index === lowest || (index === 0 && xOf(lowest ?? points) > 70);
    return {
      curve,
      points: shown.map((index) => ({ x: xOf(index), y: yOf(health[index] as number) })),
      dots: shown.filter(labelled).map((index) => dot(curve, index)),
    };
  }

  return { zero: yOf(0), curves: curves.map(line) };
}
