// The package's entry point. Whatever is exported here stays supported.

import { core } from "./core.js";
import { searchModule } from "./search.js";

export type { Method } from "./built/core/bindings.js";
export type { Mistake } from "./built/search/bindings.js";
export { DungeonError } from "./error.js";
export type { Grid } from "./grid.js";
export { parse, type Reading } from "./parse.js";
export { check, type Verdict } from "./search.js";
export { minHealth, type Solution, solve } from "./solve.js";
export { type Step, type TableStep, type Trace, trace } from "./trace.js";

/** Loads the solver. Await it once; everything else is synchronous. Calling it again is harmless. */
export async function init(): Promise<void> {
  await Promise.all([core.load(), searchModule.load()]);
}
