// What ../wasm.js and ../memory.js call in the browser.

export { init } from "../../www/wasm/index.js";
export { chores } from "./chores.js";
export { heat } from "./heat.js";
export { bytesAfterLoops, bytesPerRoom, bytesPerTrace, growthOverEdits, growthOverTraces } from "./memory.js";
export { methods } from "./sample.js";
export { solvers, tableTime } from "./solvers.js";
export { tutor } from "./tutor.js";
