// The probes that ../engine.js calls in the browser.

export { init } from "../../www/engine/index.js";
export { chores } from "./chores.js";
export { bytesPerRoom, growthOverEdits, growthOverTraces } from "./memory.js";
export { solvers } from "./solvers.js";
export { tutor } from "./tutor.js";
