// The dungeons on which whole solutions are compared. They are small enough for plain recursion.

import { CLASSIC, gridOf, seeded, TRAP } from "../oracle.js";

const random = seeded(174);
const SHAPES = [
  [1, 1],
  [1, 6],
  [6, 1],
  [2, 2],
  [3, 5],
  [5, 3],
  [6, 6],
];
const RANGES = [
  [-2, 2],
  [-9, 6],
  [-1000, 1000],
];

export const DUNGEONS = [
  CLASSIC,
  TRAP,
  ...SHAPES.flatMap((shape) => RANGES.map((range) => gridOf(...shape, () => random(...range)))),
];
