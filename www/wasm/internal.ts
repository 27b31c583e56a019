// What the page uses beyond the package's public functions. None of it is exported to users.

export { type Attempt, attempt } from "./attempt.js";
export type * from "./built/core/bindings.js";
export {
  counterexample,
  HeatPainter,
  methodInfos,
  randomDungeon,
  readInteger,
  readLink,
  readRoom,
  Scene,
  worthSolving,
} from "./built/core/bindings.js";
export { core } from "./core.js";
export { copied, type Grid, nested, packed } from "./grid.js";
export { readText } from "./parse.js";
