// What being ready to record costs Debug's search: its runtimes against the same code called bare. It runs in Node.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { importSources, startPyodide } from "../scripts/runtimes.js";
import { root } from "../scripts/shell.js";
import { atMost, noted } from "./row.js";

const ROUNDS = 7;
const TOLERATED = 1.15;

/** @typedef {(grid: number[][]) => number} Solution */

/** @param {string} extension */
const listing = (extension) =>
  readFileSync(join(root, "www", "listings", "table", `solution.${extension}`), "utf8");

/** @returns {Promise<import("./row.js").Row[]>} */
export async function measureCheck() {
  const sources = ["search", "javascript/runtime", "python/runtime"].map(
    (name) => `runner/worker/${name}.ts`,
  );
  const { checkModule, examine, search, createJavaScript, createPython } = await importSources(
    "wasm/check.ts",
    ...sources,
  );
  await checkModule.load();
  const subjects = [
    { name: "JavaScript", code: listing("js"), runtime: createJavaScript(), bare: bareJavaScript() },
    {
      name: "Python",
      code: listing("py"),
      runtime: createPython(await startPyodide()),
      bare: await barePython(),
    },
  ];
  const large = Array.from({ length: 200 }, () => Array(200).fill(-1));
  return subjects.flatMap(({ name, code, runtime, bare }) => {
    const program = runtime.compile({ language: name.toLowerCase(), code });
    const [recording = Number.NaN] = fastest(2, () => program.record(large, 12e6).ending === "returned");
    const [plain = Number.NaN, ready = Number.NaN] = fastest(
      ROUNDS,
      () => "tried" in examine(bare),
      () => search(program, () => {}).kind === "passed",
    );
    return [
      noted(`Search of the table listing, ${name}`, ready, "ms"),
      atMost("The same against the bare function, with no runtime", ready / plain, "×", TOLERATED),
      noted(`Recording it on 200×200, ${name}`, recording, "ms"),
    ];
  });
}

/** The least processor time of each task, taken in turns. A task says whether it did its work. @param {number} rounds @param {(() => boolean)[]} tasks */
function fastest(rounds, ...tasks) {
  const least = tasks.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < rounds; round++) {
    for (const [index, task] of tasks.entries()) {
      const start = process.cpuUsage();
      if (!task()) throw new Error("The listing did not run to its end");
      least[index] = Math.min(Number(least[index]), process.cpuUsage(start).user / 1000);
    }
  }
  return least;
}

/** @returns {Solution} */
function bareJavaScript() {
  const solve = new Function(`${listing("js")}\nreturn calculateMinimumHP;`)();
  // A solution may change its dungeon, so any search must give it a copy.
  return (grid) => solve(grid.map((row) => [...row]));
}

/** @returns {Promise<Solution>} */
async function barePython() {
  const call = "lambda text: Solution().calculateMinimumHP(json.loads(text))";
  const solve = (await startPyodide()).runPython(
    `import json\nfrom math import inf\nfrom typing import *\n${listing("py")}\n${call}`,
  );
  return (grid) => solve(JSON.stringify(grid));
}
