// An author's own page with the built script in it.

import { test as base, expect, playground } from "./fixtures.js";

export const SCRIPT = '<script src="dungeon-dp.js"></script>';

export const test = base.extend({
  /** Opens a page with this body, beside the files of dist/, and waits until its elements have settled. */
  host: ({ page }, use) =>
    use(async (body, { script = SCRIPT, headers = {}, charset = "utf-8" } = {}) => {
      const head = '<title>Host</title><link rel="icon" href="icon.svg">';
      await page.route("**/host.html", (route) =>
        route.fulfill({
          body: `<!doctype html><html lang="en"><head>${head}${script}</head><body>${body}</body></html>`,
          headers: { "content-type": `text/html; charset=${charset}`, ...headers },
        }),
      );
      await page.goto("host.html");
      await page
        .locator("dungeon-dp")
        .evaluateAll((all) => Promise.allSettled(all.map(({ ready }) => ready)));
    }),

  /** Takes the element's events that have reached the window since it was last called. */
  events: async ({ page }, use) => {
    await page.addInitScript(() => {
      window.heard = [];
      for (const name of ["change", "step", "answer", "error"])
        addEventListener(`dungeon-${name}`, ({ type, detail }) => window.heard.push({ type, ...detail }));
    });
    await use(() => page.evaluate(() => window.heard.splice(0)));
  },
});

/** Types into the classic dungeon as a reader would, and expects the answer to follow. */
export async function editClassic(page, scope = page) {
  const dp = playground(scope);
  await dp.room(1, 0).click();
  await page.keyboard.type("-1\n");
  await expect.poll(() => dp.read("minHealth")).toBe(4);
}

/** Lets `count` frames pass, for a test of something that must not happen. */
export function frames(page, count = 5) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}
