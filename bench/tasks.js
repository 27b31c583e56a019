// The longest that the site holds the main thread, on the largest dungeons and the worst pastes.

import { copyForBarePaste, dropAsFile, longestTask, paste, preparePaste, watchTasks } from "./in-page.js";
import { prober } from "./probe.js";
import { amount, atMost, noted } from "./row.js";
import { generate, goToRoom, onFreshPage, showsRows } from "./site.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./row.js").Row} Row */

const SIDE = 4096;
const TABS = ["Predict", "Walk", "Why not…?", "Watch"];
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
    const clipboard = await onFreshPage(browser, (page) => timeClipboard(page, low, high));
    rows.push(noted("The browser's own read of that paste from the clipboard", clipboard, "ms"));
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
  /** @param {string} name */
  const press = (name) => page.getByRole("button", { name }).first().click();
  /** @param {string} method */
  const choose = (method) => page.locator("select.method").selectOption(method);

  await page.evaluate(watchTasks);
  await time("an edit", "Random", () => generate(page, SIDE, low, high));
  for (const method of methods) {
    const name = `\`${method}\``;
    await time("a method", name, () => choose(method));
    await time("a method", `${name}, to the middle`, () => page.locator(".scrub [type=range]").click());
    await time("a method", `${name}, to the end`, () => page.keyboard.press("End"));
    await goToRoom(page);
    await time("an edit", `a room, under ${name}`, () => page.keyboard.press("Shift+ArrowUp"));
    await press("Fit");
  }

  // The rest is done under the method that takes the most time and memory.
  await choose("forward");
  for (const tab of TABS) await time("a mode", tab, () => page.locator("header").getByText(tab).click());
  await press("Size");
  await time("an edit", "Delete row", () => press("Delete row").then(() => showsRows(page, SIDE - 1)));
  await page.evaluate(preparePaste, { rows: SIDE, cols: SIDE, low, high });
  await time("a paste", "JSON", () => page.evaluate(paste, "*").then(() => showsRows(page, SIDE)));
  await time("an edit", "Undo of a paste", () => press("Undo").then(() => showsRows(page, SIDE - 1)));
  await time("a paste", "a file", () => page.evaluate(dropAsFile).then(() => showsRows(page, SIDE)));
  return longest;
}

/** @param {Page} page @param {number} low @param {number} high */
async function timeClipboard(page, low, high) {
  await page.context().grantPermissions(["clipboard-write"]);
  await page.evaluate(watchTasks);
  await page.evaluate(preparePaste, { rows: SIDE, cols: SIDE, low, high });
  await page.evaluate(copyForBarePaste);
  await page.evaluate(longestTask);
  await page.keyboard.press("ControlOrMeta+V");
  return page.evaluate(longestTask);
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
