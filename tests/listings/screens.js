// Watch's screens, step by step, on small dungeons that between them take every branch.

import { model, storeWith } from "../model.js";
import { CLASSIC, gridOf, seeded, TRAP } from "../oracle.js";

const random = seeded(15);

/** Narrow ranges make ties, and the last has no monster. */
const ROOM_RANGES = [
  [-1, 1],
  [-3, 3],
  [-9, 6],
  [-40, 40],
  [0, 3],
];

export const SMALL_DUNGEONS = [
  CLASSIC,
  TRAP,
  [[0]],
  [[-4]],
  [[1, 2]],
  ...ROOM_RANGES.flatMap((range) =>
    Array.from({ length: 10 }, () => gridOf(random(1, 4), random(1, 4), () => random(...range))),
  ),
];

/** The screen before the first step, and after each. */
export function screensOf(grid, method, language = "en") {
  const timeline = model.timelineOf(storeWith(grid, { method }).state);
  const words = model.MESSAGES.get(language);
  return Array.from({ length: timeline.length + 1 }, (_, step) => timeline.frame(step, words, null));
}
