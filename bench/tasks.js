// The longest that the site holds the main thread, on the largest dungeons and the worst pastes.

import { longestTask, paste, preparePaste, setProperties, watchTasks } from "./in-page.js";
import { prober } from "./probe.js";
import { amount, atMost, noted } from "./row.js";
import { generate, goToRoom, onFreshPage, showsRows } from "./site.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./row.js").Row} Row */

const SIDE = 4096;
const MODES = ["predict", "walk", "compare", "watch"];
/** The judges' values, and those that take 64 bits and the most rounds of binary search. */
const RANGES = [
  { name: "±1,000", low: -1000, high: 1000 },
  { name: "−10⁹", low: -1e9, high: -1e9 },
];

/** @param {import("@playwright/test").Browser} browser @returns {Promise<Row[]>} */
export async function measureTasks(browser) {
  const probe = await prober(browser);
  const methods = await probe("methods");
  const rows = [];
  for (const { name, low, high } of RANGES) {
    const table = await probe("tableTime", SIDE, low, high);
    const tasks = await onFreshPage(browser, (page) => timeActions(page, methods, low, high));
    rows.push(noted(`Filling the table once, 4096×4096 of ${name}`, table, "ms"));
    for (const [kind, { ms, action }] of tasks) {
      const row = atMost(`Longest task of ${kind}, against that`, ms / table, "×", 10);
      rows.push({
        ...row,
        figure: ms > 0 ? `${row.figure}, ${amount(ms, "ms")} (${action})` : "under 50 ms",
      });
    }
  }
  const breaks = await timeRefusal(browser, `${"\n".repeat(290_000)}x`);
  const line = await timeRefusal(browser, `${"y".repeat(290_000)}x`);
  return [...rows, atMost("Pasting 290,000 line breaks and an `x`, against one line", breaks / line, "×", 2)];
}

/**
 * The longest task of each kind of action, and the action that it came from.
 * @param {Page} page @param {string[]} methods @param {number} low @param {number} high
 */
async function timeActions(page, methods, low, high) {
  /** @type {Map<string, { ms: number, action: string }>} */
  const longest = new Map();
  /** @param {string} kind @param {string} action @param {() => Promise<unknown>} act */
  const time = async (kind, action, act) => {
    await page.evaluate(longestTask);
    await act();
    const ms = await page.evaluate(longestTask);
    if (ms >= (longest.get(kind)?.ms ?? 0)) longest.set(kind, { ms, action });
  };
  const element = page.locator("dungeon-dp");
  /** @param {object} properties */
  const set = (properties) => element.evaluate(setProperties, properties);

  await page.evaluate(watchTasks);
  await time("an edit", "Random", () => generate(page, SIDE, low, high));
  for (const method of methods) {
    await time("a method", `\`${method}\``, () => set({ method }));
    await time("a method", `\`${method}\`, to the end`, () => set({ step: "end" }));
    await goToRoom(page);
    await time("an edit", `a room, under \`${method}\``, () => page.keyboard.press("Shift+ArrowUp"));
    await page.getByRole("button", { name: "Fit" }).click();
  }
  for (const mode of MODES) await time("a mode", mode, () => set({ mode }));
  await set({ method: "table" });

  await page.evaluate(preparePaste, { rows: SIDE - 1, cols: SIDE, low, high });
  await time("a paste", "JSON", () => page.evaluate(paste, "*").then(() => showsRows(page, SIDE - 1)));
  await time("an edit", "Undo of a paste", async () => {
    await page.getByRole("button", { name: "Undo" }).click();
    await showsRows(page, SIDE);
  });
  return longest;
}

/**
 * Milliseconds from a paste until its refusal is painted: the least of three pages.
 * @param {import("@playwright/test").Browser} browser @param {string} text
 */
async function timeRefusal(browser, text) {
  const once = () =>
    onFreshPage(browser, async (page) => {
      await page.evaluate(preparePaste, text);
      return page.evaluate(paste, "dialog[open] [role=alert]");
    });
  return Math.min(await once(), await once(), await once());
}
