// Timing on a machine that has other things to do.

import { median } from "../median.js";

const WARM_UP_ROUNDS = 3;
const ROUNDS = 15;
/** The browser's clock ticks in tenths of a millisecond, so quick work is repeated for this long. */
const SAMPLE_MS = 20;

/** The milliseconds that one call takes, averaged over as many as fit in `atLeastMs`. */
export function time(work: () => unknown, atLeastMs = 0): number {
  const start = performance.now();
  for (let calls = 1; ; calls++) {
    work();
    const elapsed = performance.now() - start;
    if (elapsed >= atLeastMs) return elapsed / calls;
  }
}

/** Each entrant's median milliseconds. They take turns, so that a busy spell slows all alike. */
export function race<Name extends string>(entrants: Record<Name, () => unknown>): Record<Name, number> {
  const lanes = Object.entries<() => unknown>(entrants).map(([name, work]) => ({
    name,
    work,
    samples: [] as number[],
  }));
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    for (const { work, samples } of lanes) samples.push(time(work, SAMPLE_MS));
  }
  const medians = lanes.map(({ name, samples }) => [name, median(samples.slice(WARM_UP_ROUNDS))]);
  return Object.fromEntries(medians);
}
