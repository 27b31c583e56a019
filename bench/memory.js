// How much wasm memory the package and the page take.

import { addElements } from "./in-page.js";
import { prober } from "./probe.js";
import { atMost } from "./row.js";
import { generate, onFreshPage, wasmBytes } from "./site.js";

const MB = 1e6;

/** @param {import("@playwright/test").Browser} browser @returns {Promise<import("./row.js").Row[]>} */
export async function measureMemory(browser) {
  const probe = await prober(browser);
  const largest = await onFreshPage(browser, async (page) => {
    await generate(page, 4096);
    return wasmBytes(page);
  });
  const elements = await onFreshPage(browser, async (page) => {
    await page.evaluate(addElements, { count: 50, side: 12, method: "recursion" });
    return wasmBytes(page);
  });
  return [
    atMost("wasm memory, 4096×4096 with its table", await probe("bytesPerRoom"), "bytes a room", 16),
    atMost("The page's wasm memory, 4096×4096", largest / 4096 ** 2, "bytes a room", 16),
    atMost("wasm memory gained over 1,000 edits", await probe("growthOverEdits"), "bytes", 0),
    atMost("wasm memory gained over 1,000 disposed traces", await probe("growthOverTraces"), "bytes", 0),
    atMost("A `recursion` trace, 20×20", (await probe("bytesPerTrace", "recursion")) / MB, "MB", 1),
    atMost("A `frontier` trace, 20×20", (await probe("bytesPerTrace", "frontier")) / MB, "MB", 1),
    atMost("1,000 undisposed traces of each method, 20×20", (await probe("bytesAfterLoops")) / MB, "MB", 64),
    atMost("Fifty `recursion` elements, 12×12", elements / MB, "MB", 64),
  ];
}
