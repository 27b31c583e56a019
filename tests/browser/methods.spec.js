import { gridOf, TRAP } from "../oracle.js";
import { expect, test } from "./fixtures.js";

const methodsOf = (page) =>
  page.locator("select.method option").evaluateAll((options) => options.map(({ value }) => value));

for (const [lang, width] of [
  ["en", 1280],
  ["en", 360],
  ["zh", 1280],
  ["zh", 360],
]) {
  test(`every step of every method is explained in place, in ${lang} at ${width} px`, async ({
    page,
    dp,
  }) => {
    await page.setViewportSize({ width, height: 720 });
    await dp.open(`#lang=${lang}&dungeon=1,-3,3;0,-12,0`);
    const methods = await methodsOf(page);
    expect(methods).toHaveLength(13);
    const faults = await dp.element.evaluate(
      async (element, { methods, lang }) => {
        const faults = [];
        const find = (selector) => element.shadowRoot.querySelector(selector);
        for (const method of methods) {
          const places = new Set();
          element.method = method;
          for (let step = 0; step <= element.length; step++) {
            element.step = step;
            await new Promise(requestAnimationFrame);
            const box = find(".explanation");
            const sentence = box.querySelector("p").textContent;
            const fault = (what) => faults.push(`${method} ${step}: ${what}: ${box.textContent}`);
            if (sentence.length < 8 || /undefined|null|NaN/.test(box.textContent)) fault("no sentence");
            if (/[\u4e00-\u9fff]/.test(sentence) !== (lang === "zh")) fault("wrong language");
            if (box.scrollHeight > box.clientHeight + 1) fault("overflows");
            if (step > 0 && !find("code.lit")) fault("no line lit");
            places.add(`${find(".controls").offsetTop} ${find("[type=range]").offsetWidth}`);
          }
          if (places.size > 1) faults.push(`${method}: the controls move: ${[...places]}`);
        }
        return faults;
      },
      { methods, lang },
    );
    expect(faults).toEqual([]);
  });
}

test("each method shows what is its own", async ({ dp }) => {
  await dp.open();
  const strip = dp.element.locator(".strip");
  await dp.set({ method: "rolling-row", step: 4 });
  await expect(strip.locator(".items .next")).toHaveText("11");
  await expect(dp.cell(2, 2)).toHaveAccessibleName(/6, forgotten/);
  await dp.set({ method: "recursion", step: 22 });
  await expect(strip).toContainText("(0, 0)(1, 0)(1, 1)(1, 2)");
  await expect(dp.cell(2, 2)).toHaveAccessibleName(/asked 3 times/);
  await dp.set({ method: "binary-search", step: 28 });
  await expect(strip).toContainText("1 … 13");
  await expect(dp.cell(1, 0)).toHaveAccessibleName(/out of reach/);
  await dp.set({ dungeon: TRAP, method: "frontier", step: 8 });
  await expect(dp.cell(1, 2)).toHaveText("(2, −1) (3, 1)");
});

test("work and memory are counted live", async ({ dp }) => {
  await dp.open("#step=end");
  for (const [method, work] of [
    ["recursion", "19 visits"],
    ["memo", "13 visits to rooms · 9 numbers"],
    ["rolling-row", "9 visits to rooms · 3 numbers"],
  ]) {
    await dp.set({ method });
    await expect(dp.element.locator(".cost")).toContainText(work);
  }
});

test("an exploding trace stops with the reason", async ({ dp }) => {
  await dp.open("#method=recursion&step=end");
  await dp.set({ dungeon: gridOf(12, 12, () => -1) });
  await expect(dp.explanation).toContainText(/Stopped after 100,000 steps.*A cache solves each room once/s);
  expect(await dp.read("answer")).toBeUndefined();
});

test("the listing is copied without its cues, in the chosen language", async ({ page, context, dp }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await dp.open();
  await page.getByLabel("Programming language").selectOption("Rust");
  await dp.button("Copy").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^impl Solution \{[^@]*\}\n$/);
  await dp.set({ method: "memo" });
  await expect(page.getByLabel("Programming language")).toHaveValue("py");
});

test("the listing is readable, shows its variables, and keeps its language", async ({ page, dp }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await dp.open("#step=5");
  const listing = dp.element.locator(".code pre");
  await expect(dp.element.locator(".code .variables")).toHaveText(
    "i = 1 j = 1 right = 5 down = 1 best = 1 need = 11",
  );
  const size = await listing.evaluate((pre) => Number.parseFloat(getComputedStyle(pre).fontSize));
  expect(size).toBeGreaterThanOrEqual(14);
  await page.getByLabel("Programming language").selectOption("Java");
  for (const method of await methodsOf(page)) {
    await dp.set({ method, step: 3 });
    await expect(listing).toContainText("public int calculateMinimumHP(int[][] dungeon)");
    await expect(listing.locator(".lit").last()).toBeInViewport();
  }
});

test("a listing can be edited and run, unless it is in Rust", async ({ page, dp }) => {
  await dp.open();
  await page.getByLabel("Programming language").selectOption("Rust");
  await expect(dp.element.locator(".code pre")).toContainText("impl Solution");
  await expect(dp.button("Edit and run")).toHaveCount(0);
  await page.getByLabel("Programming language").selectOption("JavaScript");
  await dp.button("Edit and run").click();
  await expect(page.locator(".cm-content")).toContainText("function calculateMinimumHP(dungeon)");
  await expect(page.locator(".cm-content")).not.toContainText("@");
});
