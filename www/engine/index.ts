// The package's entry point. Whatever is exported here stays supported.

export { check, type Verdict } from "./check.js";
export { DungeonError } from "./error.js";
export type { Grid } from "./grid.js";
export { init } from "./init.js";
export { parse, type Reading } from "./parse.js";
export { minHealth, type Solution, solve } from "./solve.js";
export { type Step, type TableStep, type Trace, trace } from "./trace.js";
export type { Method, Mistake } from "./wasm/bindings.js";
