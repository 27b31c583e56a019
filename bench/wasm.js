// The wasm's rows. The measuring itself is in wasm/, and runs in the browser.

import { prober } from "./probe.js";
import { amount, atMost, noted } from "./row.js";

/** @typedef {import("./row.js").Row} Row */
/** @typedef {typeof import("./wasm/index.js")} Probes */

const PER_ROOM = "ns a room";

/** @param {import("@playwright/test").Browser} browser @returns {Promise<Row[]>} */
export async function measureWasm(browser) {
  const probe = await prober(browser);
  const solvers = solverRows(await probe("solvers"));
  const chores = await probe("chores");
  const heat = await probe("heat");
  const tutor = await probe("tutor");
  return [
    ...solvers,
    noted("`parse`, 1000×1000 as JSON", chores.parse, "ms"),
    noted("Sampling a trace for a heat map, 1000×1000 pixels", chores.sample, "ms"),
    noted("Painting those samples on a canvas", heat.rust, "ms"),
    atMost("The same against a JavaScript loop", heat.rust / heat.javascript, "×", 1),
    noted("Flood from a start health, 1000×1000", chores.flood, "ms"),
    atMost("`check`, a right solution", tutor.right, "ms", 2000),
    atMost("`check`, a wrong solution", tutor.wrong, "ms", 2000),
    atMost(`\`counterexample\`, slowest of ${tutor.searches} searches`, tutor.slowestSearch, "ms", 1000),
  ];
}

/** @param {ReturnType<Probes["solvers"]>} time @returns {Row[]} */
function solverRows(time) {
  /** @param {string} measure @param {number} own @param {"textbook" | "tuned"} rival @param {number} times */
  const faster = (measure, own, rival, times, rivalTime = time[rival]) => ({
    measure,
    figure: `${amount(own, PER_ROOM)}, ${amount(rivalTime / own, "×")} ${rival}`,
    target: `at least ${times}× ${rival}`,
    met: rivalTime / own >= times,
  });
  return [
    noted("Textbook JavaScript", time.textbook, PER_ROOM),
    noted("Tuned JavaScript", time.tuned, PER_ROOM),
    noted("Fastest JavaScript, four rows a pass", time.fourRows, PER_ROOM),
    noted("Only reading the grid, by a native copy", time.reading, PER_ROOM),
    faster("Kernel", time.kernel, "tuned", 5),
    faster("`minHealth` on an `Int32Array`", time.flat, "tuned", 4),
    faster("The same, with values from −1,000 to 300", time.monsters, "tuned", 3.3, time.monstersTuned),
    faster("The same, with values up to ±10⁹: the 64-bit path", time.wide, "tuned", 2),
    faster("`minHealth` on nested arrays", time.nested, "textbook", 4),
    noted("An edit, then the whole table and the route", time.table, PER_ROOM),
    atMost("Kernel per room, 4096×4096 against 1000×1000", time.hugeKernel / time.kernel, "×", 2),
    atMost("`minHealth` on an `Int32Array`, likewise", time.hugeFlat / time.flat, "×", 2),
    atMost("An edit and the table, likewise", time.hugeTable / time.table, "×", 2),
  ];
}
