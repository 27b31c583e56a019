// The playground's rows, measured on the built site through its own controls and properties.

import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { serve } from "../scripts/server.js";
import { root } from "../scripts/shell.js";
import { timeFrames, timePaste, watchMemory } from "./in-page.js";
import { atMost, noted } from "./row.js";

/** @typedef {import("@playwright/test").Page} Page */

const FRAME_MS = 1000 / 60;

/** @param {import("@playwright/test").Browser} browser @returns {Promise<import("./row.js").Row[]>} */
export async function measurePage(browser) {
  const server = await serve(join(root, "dist"));
  /** @template T @param {(page: Page) => Promise<T>} measure */
  const onFreshPage = async (measure) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-US" });
    await page.addInitScript(watchMemory);
    await page.goto(`${server.url}#step=end`);
    return measure(page).finally(() => page.close());
  };
  try {
    const small = await onFreshPage((page) => timeActions(page, 20));
    const judge = await onFreshPage((page) => timeActions(page, 200));
    const large = await onFreshPage((page) => timeActions(page, 1000));
    const paste = await onFreshPage((page) => page.locator("dungeon-dp").evaluate(timePaste, 1000));
    return [
      noted("Script time of a step or seek, 20×20", small.seek.script, "ms"),
      atMost("The same at 1000×1000, against that", large.seek.script / small.seek.script, "×", 2),
      atMost("Step or seek to painted, 200×200", judge.seek.painted, "ms", FRAME_MS),
      atMost("Step or seek to painted, 1000×1000", large.seek.painted, "ms", FRAME_MS),
      atMost("Edit to repainted, 200×200", judge.edit, "ms", FRAME_MS),
      atMost("Edit to repainted, 1000×1000", large.edit, "ms", 50),
      atMost("Paste 1000×1000 to painted", paste, "ms", 500),
      atMost("The page's wasm memory, 4096×4096", await onFreshPage(bytesPerRoom), "bytes a room", 16),
      atMost("First visit, gzipped", await onFreshPage(firstVisit), "KB", 150),
    ];
  } finally {
    server.close();
  }
}

/** @param {Page} page @param {number} side */
async function generate(page, side) {
  await page.getByRole("button", { name: "Random" }).click();
  for (const [index, value] of [side, side, -1000, 1000, 174].entries()) {
    await page.locator("dialog input").nth(index).fill(String(value));
  }
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: `${side} × ${side}` }).waitFor();
}

/** An edit is timed both zoomed in and, by undoing it, on the heat map; the slower counts. @param {Page} page @param {number} side */
async function timeActions(page, side) {
  await generate(page, side);
  const element = page.locator("dungeon-dp");
  const seek = await element.evaluate(timeFrames, /** @type {const} */ ("seek"));
  await page.getByRole("button", { name: "To the end" }).click({ force: true });
  await page.getByLabel("Go to room").fill("9, 9");
  await page.keyboard.press("Enter");
  const near = await element.evaluate(timeFrames, /** @type {const} */ ("nudge"));
  await page.getByRole("button", { name: "Fit" }).click();
  const far = await element.evaluate(timeFrames, /** @type {const} */ ("undo"));
  return { seek, edit: Math.max(near.painted, far.painted) };
}

/** @param {Page} page */
async function bytesPerRoom(page) {
  await generate(page, 4096);
  return (await page.evaluate(() => Reflect.get(window, "wasmMemory").buffer.byteLength)) / 4096 ** 2;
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
