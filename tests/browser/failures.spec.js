// No failure leaves a blank page.

import { pathToFileURL } from "node:url";
import { expect, test } from "./fixtures.js";
import { frames } from "./host-page.js";

const hasWasm = async (route) => /"H4sI/.test(await (await route.fetch()).text());

for (const [what, isMissing] of [
  ["the main script", (route) => route.request().url().endsWith("/assets/site.js")],
  ["the wasm", hasWasm],
  ["the language", (route) => /\/element-\w+\.js$/.test(route.request().url())],
]) {
  test(`without ${what} the page says so, and a retry opens the same link`, async ({
    page,
    dp,
    troubles,
  }) => {
    await page.route("**/assets/*.js", async (route) =>
      (await isMissing(route)) ? route.abort() : route.continue(),
    );
    await page.goto("./#dungeon=1,-5");
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await page.unrouteAll();
    troubles.length = 0;
    await page.getByRole("alert").getByRole("link", { name: "Try again" }).click();
    await expect(dp.room(0, 1)).toHaveText("−5");
  });
}

test("a slow load shows the problem and a sign of life, in the visitor's language", async ({ page }) => {
  await page.route("**/assets/site.js", () => {});
  await page.goto("./#lang=zh", { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: /地下城游戏/ })).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveAccessibleName("正在加载…");
});

test("storage that never answers does not hold up the page", async ({ page, dp }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => ({});
  });
  await dp.open("#dungeon=1,-5&step=end");
  await expect(dp.explanation).toContainText("He needs 5");
});

test("Debug comes back after its script has failed once", async ({ page, dp, troubles }) => {
  await dp.open();
  await page.route("**/assets/debug-host-*.js", (route) => route.abort());
  await page.getByRole("button", { name: "Debug" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unrouteAll();
  troubles.length = 0;
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator(".check .cm-editor")).toBeVisible();
});

test("opened as a file, the page says how to serve it and offers what needs no server", async ({
  page,
  dp,
  troubles,
}) => {
  await page.goto(pathToFileURL("dist/index.html").href);
  await expect(page.getByRole("alert")).toContainText("http.server");
  await page.getByRole("alert").getByRole("link").click();
  await expect(dp.room(0, 0)).toHaveText("−2");
  troubles.length = 0;
});

test("no accepted value of a setting, however extreme, harms the page", async ({ page, dp }) => {
  const [huge, most] = ["999999999999999", "1e308"];
  const extremes = [
    `speed=${most}&autoplay`,
    `speed=${most}&autoplay&loop`,
    "speed=0.001&autoplay&loop",
    `step=${huge}`,
    `range=${huge}-${huge}&autoplay&loop`,
    `range=0-0&step=${huge}&autoplay`,
    `range=4294967296-end`,
    `health=${huge}`,
    "health=1",
    `zoom=${most},${most},-${most}`,
    "zoom=1e-300",
  ];
  await dp.open();
  for (const mode of ["watch", "predict", "walk", "compare"]) {
    for (const fields of extremes) {
      await dp.open(`#dungeon=1000000000,-1000000000;1000000000,-5&mode=${mode}&${fields}`);
      await frames(page, 4);
      await expect(dp.element.locator(".cards"), fields).not.toContainText(/NaN|undefined|Infinity/);
      expect(await dp.read("minHealth"), fields).toBe(1);
    }
  }
});

test("a click on Hint in the same frame as a change of mode does nothing", async ({ page, dp }) => {
  await dp.open("#mode=predict");
  await dp.button("Hint").evaluate((hint) => {
    document.querySelectorAll("header nav button")[3].click();
    hint.click();
  });
  await expect(dp.explanation).toContainText("It says 8");
  await page.getByRole("button", { name: "Predict" }).click();
  await expect(dp.explanation).toContainText("How much health");
});
