// Opening and driving the built site.

import { join } from "node:path";
import { serve } from "../scripts/server.js";
import { root } from "../scripts/shell.js";
import { watchMemory } from "./in-page.js";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * Measures on a new page, with empty storage, that shows the classic solved.
 * @template T @param {import("@playwright/test").Browser} browser @param {(page: Page) => Promise<T>} measure
 */
export async function onFreshPage(browser, measure) {
  const server = await serve(join(root, "dist"));
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-US" });
  try {
    page.setDefaultTimeout(60_000);
    await page.addInitScript(watchMemory);
    await page.goto(`${server.url}#step=end`);
    await showsRows(page, 3);
    return await measure(page);
  } finally {
    await page.close();
    server.close();
  }
}

/** @param {Page} page @param {number} rows */
export function showsRows(page, rows) {
  return page.locator(`[aria-rowcount="${rows}"]`).first().waitFor({ state: "attached" });
}

/** Makes a square dungeon with the Random dialog. @param {Page} page @param {number} side */
export async function generate(page, side, low = -1000, high = 1000) {
  await page.getByRole("button", { name: "Random" }).click();
  for (const [index, value] of [side, side, 174, low, high].entries()) {
    await page.locator("dialog[open] input").nth(index).fill(String(value));
  }
  await page.keyboard.press("Enter");
  await showsRows(page, side);
}

/** Zooms in on a room and selects it. @param {Page} page */
export async function goToRoom(page) {
  await page.getByLabel("Go to room").fill("9, 9");
  await page.keyboard.press("Enter");
}

/** All the wasm memory of a page. @param {Page} page @returns {Promise<number>} */
export function wasmBytes(page) {
  return page.evaluate(() => Reflect.get(window, "wasmBytes")());
}
