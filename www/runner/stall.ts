// Why a run stalled, judged by how its time grew on the dungeons before.

import type { StallCause } from "./reasons.js";

export interface Timing {
  rows: number;
  cols: number;
  ms: number;
}

/** Code that took less than this for each route cannot have tried them all. */
const FASTEST_ROUTE_MS = 1e-6;
/** Browsers round their clocks, so a shorter time counts as this. */
const SHORTEST_MS = 0.05;
/** How many of the largest dungeons answered are used to predict the next one's time. */
const NEAREST = 8;
/** A rate of growth explains a stall if it predicts at least a quarter of its time. */
const MARGIN = 4;
/** An earlier dungeon was slow too if it took this share of the stall's time. */
const NEARLY_STALLED = 0.2;

export function causeOfStall(answered: Timing[], stalled: Timing): StallCause {
  if (answered.length === 0) return "endless";
  const fitsRoutes = answered.every((timing) => Math.max(timing.ms, 1) >= routes(timing) * FASTEST_ROUTE_MS);
  const explains = (work: (timing: Timing) => number) =>
    MARGIN * predictedMs(answered, stalled, work) > stalled.ms;
  if (fitsRoutes && explains(routes)) return "every-route";
  // Work may grow with the rooms' values, and not with the shape alone. One slow dungeon may have been a pause.
  const wasSlowBefore = answered.filter(({ ms }) => ms > NEARLY_STALLED * stalled.ms).length > 1;
  return wasSlowBefore || explains(({ rows, cols }) => (rows * cols) ** 3) ? "slow" : "endless";
}

/** Scales up the times of the largest dungeons, and takes the second highest: the highest may have been a pause. */
function predictedMs(answered: Timing[], stalled: Timing, work: (timing: Timing) => number): number {
  const nearest = answered.toSorted((a, b) => work(b) - work(a)).slice(0, NEAREST);
  const scaled = nearest.map(
    (timing) => Math.max(timing.ms, SHORTEST_MS) * Math.max(1, work(stalled) / work(timing)),
  );
  return scaled.sort((a, b) => b - a)[Math.min(1, scaled.length - 1)] ?? 0;
}

function routes({ rows, cols }: Timing): number {
  let count = 1;
  for (let down = 1; down < rows; down++) count *= (cols - 1 + down) / down;
  return count;
}
