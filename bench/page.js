// The playground's rows, measured on the built site through its own controls and properties.

import { gzipSync } from "node:zlib";
import { paste, preparePaste, timeFrames } from "./in-page.js";
import { atMost, noted } from "./row.js";
import { generate, goToRoom, onFreshPage } from "./site.js";

/** @typedef {import("@playwright/test").Page} Page */

const FRAME_MS = 1000 / 60;

/** @param {import("@playwright/test").Browser} browser @returns {Promise<import("./row.js").Row[]>} */
export async function measurePage(browser) {
  const small = await onFreshPage(browser, (page) => timeActions(page, 20));
  const judge = await onFreshPage(browser, (page) => timeActions(page, 200));
  const large = await onFreshPage(browser, (page) => timeActions(page, 1000));
  return [
    noted("Script time of a step or seek, 20×20", small.seek.script, "ms"),
    atMost("The same at 1000×1000, against that", large.seek.script / small.seek.script, "×", 2),
    atMost("Step or seek to painted, 200×200", judge.seek.painted, "ms", FRAME_MS),
    atMost("Step or seek to painted, 1000×1000", large.seek.painted, "ms", FRAME_MS),
    atMost("Edit to repainted, 200×200", judge.edit, "ms", FRAME_MS),
    atMost("Edit to repainted, 1000×1000", large.edit, "ms", 50),
    atMost("Paste 1000×1000 to painted", await onFreshPage(browser, timePaste), "ms", 500),
    atMost("First visit, gzipped", await onFreshPage(browser, firstVisit), "KB", 175),
  ];
}

/** An edit is timed both zoomed in and, by undoing it, on the heat map; the slower counts. @param {Page} page @param {number} side */
async function timeActions(page, side) {
  await generate(page, side);
  const element = page.locator("dungeon-dp");
  const seek = await element.evaluate(timeFrames, /** @type {const} */ ("seek"));
  await page.getByRole("button", { name: "To the end" }).click({ force: true });
  await goToRoom(page);
  const near = await element.evaluate(timeFrames, /** @type {const} */ ("nudge"));
  await page.getByRole("button", { name: "Fit" }).click();
  const far = await element.evaluate(timeFrames, /** @type {const} */ ("undo"));
  return { seek, edit: Math.max(near.painted, far.painted) };
}

/** @param {Page} page */
async function timePaste(page) {
  await page.evaluate(preparePaste, { rows: 1000, cols: 1000, low: -1000, high: 1000 });
  return page.evaluate(paste, '[aria-rowcount="1000"]');
}

/** @param {Page} page */
async function firstVisit(page) {
  await page.waitForLoadState("networkidle");
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  let bytes = 0;
  for (const url of new Set([page.url(), ...fetched]))
    bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  return bytes / 1000;
}
