// Check in Java, C++ and Go against Check in Python, measured on the built site from the student's side.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { serve } from "../scripts/server.js";
import { root } from "../scripts/shell.js";
import { atMost, noted } from "./row.js";

/** @typedef {import("@playwright/test").Page} Page */

const LANGUAGES = { java: "Java", cpp: "C++", go: "Go" };
const METHODS = ["table", "binary-search"];
const ROUNDS = 3;

/** @param {import("@playwright/test").Browser} browser @returns {Promise<import("./row.js").Row[]>} */
export async function measureMachine(browser) {
  const server = await serve(join(root, "dist"));
  try {
    const python = await measureLanguage(browser, server.url, "py");
    const rows = [
      noted("From opening Check to a verdict, Python", python.cold, "ms"),
      ...METHODS.map((method, index) =>
        noted(`Checking ${method}, warm Python`, python.warm[index] ?? 0, "ms"),
      ),
    ];
    for (const [extension, name] of Object.entries(LANGUAGES)) {
      const { cold, warm, kilobytes } = await measureLanguage(browser, server.url, extension);
      const opening = /** @type {const} */ ([
        `From opening Check to a verdict, ${name} against Python`,
        cold / python.cold,
        "×",
      ]);
      rows.push(
        extension === "java" ? atMost(...opening, 0.25) : noted(...opening),
        ...METHODS.map((method, index) =>
          atMost(
            `Checking ${method}, ${name} against warm Python`,
            (warm[index] ?? 0) / (python.warm[index] ?? 0),
            "×",
            1,
          ),
        ),
        atMost(`Download for ${name} beyond the editor, gzipped`, kilobytes, "KB", 700),
      );
    }
    return rows;
  } finally {
    server.close();
  }
}

/** Each page has an empty cache. @param {import("@playwright/test").Browser} browser @param {string} url @param {string} extension */
async function measureLanguage(browser, url, extension) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-US" });
  const fetched = new Set();
  page.on("request", (request) => fetched.add(/assets\/(runtimes|grammars)\/.*/.exec(request.url())?.[0]));
  const [first = "", ...others] = METHODS.map((method) =>
    readFileSync(join(root, "www", "listings", method, `solution.${extension}`), "utf8"),
  );
  try {
    await page.goto(url);
    const opened = performance.now();
    await page.evaluate(() => location.assign("#tab=check"));
    await timeCheck(page, first);
    const cold = performance.now() - opened;
    const warm = [];
    for (const code of [first, ...others]) {
      const times = [];
      for (let round = 0; round < ROUNDS; round++) times.push(await timeCheck(page, code));
      warm.push(times.sort((a, b) => a - b)[ROUNDS >> 1] ?? 0);
    }
    const sizes = [...fetched]
      .filter(Boolean)
      .map((path) => gzipSync(readFileSync(join(root, "dist", path))).length);
    return { cold, warm, kilobytes: sizes.reduce((sum, size) => sum + size) / 1000 };
  } finally {
    await page.close();
  }
}

/** From the key that starts a check to its verdict, which must be `right`. @param {Page} page @param {string} code */
async function timeCheck(page, code) {
  const editor = page.locator(".check .cm-content");
  await editor.press("ControlOrMeta+A");
  await page.keyboard.insertText(code);
  const { verdict, ms } = await editor.evaluate(checkInPage);
  if (verdict !== "right") throw new Error(`A listing got the verdict ${verdict}`);
  return ms;
}

/** @param {HTMLElement} editor @returns {Promise<{ verdict: string, ms: number }>} */
function checkInPage(editor) {
  const panel = /** @type {HTMLElement} */ (editor.closest(".check"));
  const start = performance.now();
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      const verdict = panel.querySelector(".outcome")?.getAttribute("data-verdict");
      if (!verdict) return;
      observer.disconnect();
      resolve({ verdict, ms: performance.now() - start });
    });
    observer.observe(panel, { subtree: true, attributeFilter: ["data-verdict"] });
    const modifier = navigator.platform.startsWith("Mac") ? "metaKey" : "ctrlKey";
    editor.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", [modifier]: true, bubbles: true }));
  });
}
