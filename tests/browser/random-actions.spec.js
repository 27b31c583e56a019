import { oracle, seeded } from "../oracle.js";
import { expect, test } from "./fixtures.js";

const ACTIONS = 200;

for (const seed of [1, 2]) {
  test(`${ACTIONS} random actions never make the answer wrong (seed ${seed})`, async ({ page, dp }) => {
    test.slow();
    const random = seeded(seed);
    const pick = (options) => options[random(0, options.length - 1)];
    const any = async (locator) => {
      const count = await locator.count();
      return count > 0 ? locator.nth(random(0, count - 1)) : undefined;
    };
    const click = async (locator) => (await any(locator))?.dispatchEvent("click");
    const choose = async (select) => {
      if (await select.count())
        await select.selectOption(
          await (await any(select.locator("option:enabled:not([value=manage])"))).getAttribute("value"),
        );
    };
    const tab = (index) => page.locator("header nav button").nth(index).dispatchEvent("click");
    const inElement = (selector) => dp.element.locator(selector);

    async function edit() {
      await click(inElement("[data-board=dungeon] .cell"));
      await page.keyboard.type(`${pick([random(-9, 9), random(-9, 9), random(-1e9, 1e9), "x", ""])}`);
      await page.keyboard.press(pick(["Enter", "Tab"]));
      await page.keyboard.press("Escape");
    }

    async function reshape() {
      await inElement(".main .toolbar > button").first().dispatchEvent("click");
      const dialog = page.getByRole("dialog");
      await expect(dialog).toBeVisible();
      if (random(0, 1)) await click(dialog.locator(".columns button"));
      else {
        for (const index of [0, 1])
          await dialog
            .locator("input")
            .nth(index)
            .fill(String(pick([1, 2, 3, 4, 5, 30])));
        await page.keyboard.press("Enter");
      }
      await page.keyboard.press("Escape");
      await expect(dialog).toBeHidden();
    }

    const actions = [
      edit,
      edit,
      reshape,
      () => click(inElement(".pair-up button")),
      () => click(inElement(".controls button, .camera button")),
      () => click(inElement(".controls button")),
      () =>
        page.keyboard.press(
          pick(["ArrowRight", "ArrowDown", "ArrowLeft", "End", "Home", "Control+z", "Control+y"]),
        ),
      () => choose(inElement("select.method")),
      () => choose(inElement("select.gallery")),
      () => tab(random(0, 3)),
      () => page.locator("header button[lang]").dispatchEvent("click"),
    ];

    await dp.open();
    let compared = 0;
    for (let count = 0; count < ACTIONS; count++) {
      await pick(actions)();
      if (count % 10 === 9) await dp.set({ mode: "watch", method: "table", step: "end" });
      const shown = await dp.element.evaluate(async (node) => {
        await new Promise(requestAnimationFrame);
        const { dungeon, minHealth, shadowRoot } = node;
        const text = (selector) => shadowRoot.querySelector(selector)?.textContent ?? "";
        const said =
          /^(?:He needs|骑士需要) (\d+)/.exec(text(".watch .headline")) ??
          /(\d+)/.exec(text("[data-board=best] .note"));
        return { dungeon, minHealth, said: said && Number(said[1]) };
      });
      expect(shown.minHealth).toBe(oracle(shown.dungeon));
      if (shown.said !== null) expect(shown.said).toBe(shown.minHealth);
      compared += shown.said === null ? 0 : 1;
    }
    expect(compared).toBeGreaterThanOrEqual(ACTIONS / 10);
  });
}
