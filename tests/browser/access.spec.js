import { gridOf, TRAP } from "../oracle.js";
import { expect, scrollsSideways, test, violations } from "./fixtures.js";

const SCREENS = [
  { step: 5 },
  { step: "end" },
  { method: "rolling-row", step: 5 },
  { method: "recursion", step: 22 },
  { method: "binary-search", step: 28 },
  { method: "frontier", step: 7, dungeon: TRAP },
  { mode: "compare", method: "forward" },
  { mode: "walk", health: 2 },
  { mode: "predict", method: "table", step: 4 },
  { step: "end" },
  { mode: "watch", dungeon: gridOf(12, 12, (row, col) => col - row) },
  { dungeon: gridOf(3, 3, () => -1e9), step: 5 },
  { dungeon: gridOf(200, 200, (row, col) => col - row), step: "end" },
];

for (const [colorScheme, width, lang] of [
  ["light", 1280, "en"],
  ["dark", 1280, "zh"],
  ["dark", 320, "en"],
  ["light", 320, "zh"],
]) {
  test(`no mode or dialog breaks WCAG AA or scrolls sideways: ${colorScheme}, ${width} px, ${lang}`, async ({
    page,
    dp,
  }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 720 });
    await dp.open(`#lang=${lang}`);
    const inspect = async (what) => {
      expect.soft(await violations(page), what).toEqual([]);
      expect.soft(await scrollsSideways(page), what).toBe(false);
    };
    const openers = [1, 2, 3].map((index) =>
      dp.element.locator(`.main .toolbar > :nth-child(${index + 1} of button, select)`),
    );
    for (const opener of [...openers, ...(await page.locator(".menu .entries button").all()).slice(0, 2)]) {
      if (!openers.includes(opener)) await page.locator(".menu > button").click();
      await opener.click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await inspect(await opener.textContent());
      await page.keyboard.press("Escape");
    }
    await dp.room(1, 2).click();
    await page.keyboard.type("nonsense\n");
    await inspect("a bad entry");
    await page.keyboard.press("Escape");
    for (const [index, screen] of SCREENS.entries()) {
      await dp.set(screen);
      await inspect(`screen ${index}`);
    }
  });
}

test("nothing moves under reduced motion", async ({ page, dp }) => {
  const moving = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await dp.set({ step: 10 });
    await dp.set({ step: 12 });
    await dp.set({ step: 5 });
    return dp.element.evaluate((node) =>
      [".slide", "[data-art=knight]"].map((name) => {
        const style = getComputedStyle(node.shadowRoot.querySelector(name));
        return style.animationName !== "none" || style.transitionDuration !== "0s";
      }),
    );
  };
  await dp.open();
  expect(await moving("no-preference")).toEqual([true, true]);
  expect(await moving("reduce")).toEqual([false, false]);
});

test("in forced colours, borders tell the current cell and the route from the rest", async ({ page, dp }) => {
  await page.emulateMedia({ forcedColors: "active" });
  const border = (cell) =>
    cell.evaluate(
      (node) => `${getComputedStyle(node).borderTopStyle} ${getComputedStyle(node).borderTopWidth}`,
    );
  await dp.open("#step=5");
  const borders = await Promise.all([dp.cell(1, 1), dp.cell(2, 1), dp.cell(2, 0), dp.cell(0, 0)].map(border));
  expect(new Set(borders).size).toBe(4);
  await dp.set({ step: "end" });
  expect(await border(dp.room(0, 1))).not.toBe(await border(dp.room(1, 1)));
});
