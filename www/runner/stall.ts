// Why a run stalled, going by how its time grew on the dungeons before.

import type { StallCause } from "./reasons.js";

export interface Timing {
  rows: number;
  cols: number;
  ms: number;
}

/** No computer follows a route in less. */
const FASTEST_ROUTE_MS = 1e-6;
/** Browsers round their clocks. */
const SHORTEST_MS = 0.05;
const NEAREST = 8;
const MARGIN = 4;
/** As a share of the time that the stall took. */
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

/** From the dungeons that were the most work. The worst of them is left out, since it may have been a pause. */
function predictedMs(answered: Timing[], stalled: Timing, work: (timing: Timing) => number): number {
  const nearest = [...answered].sort((a, b) => work(b) - work(a)).slice(0, NEAREST);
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
