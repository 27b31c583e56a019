// What is measured, and the table that it makes.

import { measureEngine } from "./engine.js";
import { measurePage } from "./page.js";

/** @typedef {import("./row.js").Row} Row */

/** @type {Record<string, (browser: import("@playwright/test").Browser) => Promise<Row[]>>} */
export const suites = { engine: measureEngine, page: measurePage };

/** The rows as Markdown. @param {Row[]} rows */
export function table(rows) {
  const lines = rows.map(({ measure, figure, target, met }) => {
    const verdict = target === undefined ? "" : `${target}: ${met ? "met" : "**missed**"}`;
    return `| ${measure} | ${figure} | ${verdict} |`;
  });
  return ["| Measure | Figure | Target |", "|---|---|---|", ...lines].join("\n");
}
