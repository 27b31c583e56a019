import { CLASSIC } from "../oracle.js";
import { expect, PHONE, test } from "./fixtures.js";

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("edits by keyboard alone, as in a spreadsheet", async ({ page, dp }) => {
  await dp.open("#step=end");
  await page.getByLabel("Method").focus();
  await press(page, "Tab");
  await expect(dp.room(0, 0).getByRole("textbox")).toBeFocused();
  await press(page, "4", "Tab", "-", "8", "Enter");
  await expect(dp.room(1, 1).getByRole("textbox")).toBeFocused();
  await page.keyboard.type("99");
  await press(page, "Escape", "ArrowRight", "Shift+ArrowUp", "Shift+ArrowUp", "ArrowDown", "Home", "F2");
  await page.keyboard.type("0");
  await press(page, "ArrowUp");
  expect(await dp.read("dungeon")).toEqual([
    [4, -8, 3],
    [-5, -10, 3],
    [100, 30, -5],
  ]);
  await press(page, "Tab");
  await expect(dp.cell(1, 0)).toBeFocused();

  await press(page, ...Array(5).fill("ControlOrMeta+z"));
  expect(await dp.read("dungeon")).toEqual(CLASSIC);
  await press(page, "ControlOrMeta+Shift+z");
  expect((await dp.read("dungeon"))[0]).toEqual([4, -3, 3]);
});

test("a bad entry is explained at the room, and the old value stays", async ({ page, dp }) => {
  await dp.open();
  for (const [text, complaint] of [
    ["1.5", "not a whole number"],
    ["<b>x", "<b>x is not a number"],
    ["2000000000", "outside the range"],
  ]) {
    await dp.room(1, 1).click();
    await page.keyboard.type(`${text}\n`);
    await expect(dp.element.locator("[data-board=dungeon]").getByRole("alert")).toContainText(complaint);
    await expect(dp.room(1, 1).getByRole("textbox")).toHaveValue(text);
    await dp.room(0, 0).click();
    expect(await dp.read("dungeon")).toEqual(CLASSIC);
  }
});

test("takes full-width text from a Chinese input method, whose Enter does not commit", async ({
  page,
  dp,
}) => {
  await dp.open();
  await dp.room(0, 0).click();
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.imeSetComposition", { text: "－１", selectionStart: 2, selectionEnd: 2 });
  await keyboard.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await expect(dp.room(0, 0).getByRole("textbox")).toHaveClass(/typing/);
  expect(await dp.read("dungeon")).toEqual(CLASSIC);
  await keyboard.send("Input.insertText", { text: "－１２" });
  await press(page, "Enter");
  expect((await dp.read("dungeon"))[0][0]).toBe(-12);
});

test("a drag nudges a value, and is undone as a whole", async ({ page, dp }) => {
  await dp.open();
  const { x, y } = await dp.room(1, 1).boundingBox();
  await page.mouse.move(x + 50, y + 60);
  await page.mouse.down();
  await page.mouse.move(x + 50, y + 15, { steps: 9 });
  await page.mouse.up();
  expect((await dp.read("dungeon"))[1][1]).toBe(-6);
  await dp.button("Undo").click();
  expect(await dp.read("dungeon")).toEqual(CLASSIC);
});

test("after an edit, exactly the cells whose need changed flash, and the step stays", async ({
  page,
  dp,
}) => {
  await dp.open("#step=7");
  await page.evaluate(() => {
    window.flashed = [];
    Element.prototype.animate = function () {
      window.flashed.push(`${this.dataset.row},${this.dataset.col}`);
    };
  });
  await dp.room(1, 2).click();
  await page.keyboard.type("2\n");
  await expect.poll(() => page.evaluate(() => window.flashed)).toEqual(["0,0", "0,1", "0,2", "1,2"]);
  expect(await dp.read("step")).toBe(7);
});

test("an edit before the first step shows its effect at once", async ({ page, dp }) => {
  await dp.open();
  await dp.room(0, 0).click();
  await page.keyboard.type("-12\n");
  await expect(dp.explanation).toContainText("He needs 17 health.");
});

test("inserts, deletes and resizes, and undoes each", async ({ page, dp }) => {
  await dp.open("#dungeon=1,2;3,4&step=end");
  const size = async (action) => {
    await dp.element.getByRole("button", { name: /^Size/ }).click();
    await action();
    await expect(page.getByRole("dialog")).toBeHidden();
    return dp.read("dungeon");
  };
  await dp.room(0, 1).click();
  expect(await size(() => dp.button("Insert row below").click())).toEqual([
    [1, 2],
    [0, 0],
    [3, 4],
  ]);
  expect(await size(() => dp.button("Insert column left").click())).toEqual([
    [1, 0, 2],
    [0, 0, 0],
    [3, 0, 4],
  ]);
  expect(await size(() => dp.button("Delete row").click())).toEqual([
    [0, 0, 0],
    [3, 0, 4],
  ]);
  const resized = await size(async () => {
    await page.getByLabel("Columns", { exact: true }).fill("5000");
    await press(page, "Enter");
    await expect(page.getByRole("dialog")).toContainText("at most 4,096");
    await page.getByLabel("Columns", { exact: true }).fill("1");
    await press(page, "Enter");
  });
  expect(resized).toEqual([[0], [3]]);
  expect(await dp.read("step")).toBe(await dp.read("length"));
  for (let count = 0; count < 4; count++) await dp.button("Undo").click();
  expect(await dp.read("dungeon")).toEqual([
    [1, 2],
    [3, 4],
  ]);
});

test("each dungeon of the gallery teaches its one thing", async ({ page, dp }) => {
  await dp.open();
  const fooled = {};
  for (const name of [
    "Greedy trap",
    "Forward trap",
    "Potion too late",
    "A tie",
    "Corridor",
    "Single room",
    "Classic",
  ]) {
    await page.getByLabel("Dungeons").selectOption(name);
    fooled[name] = [];
    for (const method of ["greedy", "best-sum", "forward"]) {
      await dp.set({ method });
      if ((await dp.read("answer")) > (await dp.read("minHealth"))) fooled[name].push(method);
    }
    await expect(page.getByLabel("Dungeons").locator(":checked")).toHaveText(name);
  }
  expect(fooled).toMatchObject({
    "Greedy trap": ["greedy"],
    "Forward trap": ["greedy", "forward"],
    "Potion too late": ["best-sum"],
  });
  await page.getByLabel("Dungeons").selectOption("A tie");
  await expect(dp.explanation).toContainText("right and down need the same");
  await dp.set({ method: "table", step: 9 });
  await expect(dp.explanation).toContainText("Right and down tie");
});

test("a seed gives the dungeon that it gives in Rust", async ({ page, dp }) => {
  await dp.open();
  await dp.button("Random").click();
  const fields = { Rows: 2, Columns: 3, "Lowest value": -9, "Highest value": 9, Seed: 174 };
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(String(value));
  await dp.button("Plain random").click();
  expect(await dp.read("dungeon")).toEqual([
    [1, 4, -1],
    [4, 3, 8],
  ]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("edits by touch, with a minus sign that the number pad lacks", async ({ page, dp }) => {
    await dp.open();
    await dp.room(0, 2).tap();
    await page.keyboard.insertText("8");
    await dp.button("Change sign").tap();
    await expect(dp.room(0, 2).getByRole("textbox")).toBeFocused();
    await dp.room(2, 0).tap();
    await dp.button("Change sign").tap();
    await dp.button("1 less").tap();
    expect(await dp.read("dungeon")).toEqual([
      [-2, -3, -8],
      [-5, -10, 1],
      [-11, 30, -5],
    ]);
  });

  test("digits typed after ± are negative, whatever the room held", async ({ page, dp }) => {
    await dp.open("#dungeon=4,-4,0");
    for (const col of [0, 1, 2]) {
      await dp.room(0, col).tap();
      await dp.button("Change sign").tap();
      await page.keyboard.insertText("9");
      await page.keyboard.press("Enter");
    }
    expect(await dp.read("dungeon")).toEqual([[-9, -9, -9]]);
  });

  test("a swipe that starts on the selected room scrolls, and leaves its value", async ({ page, dp }) => {
    await dp.open();
    await dp.room(0, 1).tap();
    const { x, y } = await dp.room(0, 1).boundingBox();
    const screen = await page.context().newCDPSession(page);
    const finger = (type, up) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: up === undefined ? [] : [{ x: x + 20, y: y + 20 - up }],
      });
    await finger("touchStart", 0);
    for (const up of [10, 40, 80, 150]) await finger("touchMove", up);
    await finger("touchEnd");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await dp.read("dungeon")).toEqual(CLASSIC);
  });
});

test("a host that writes each edit back does not cost the reader their undo", async ({ page, dp }) => {
  await dp.open();
  await dp.element.evaluate((node) =>
    node.addEventListener("dungeon-change", () => Object.assign(node, { dungeon: node.dungeon })),
  );
  await dp.room(0, 0).click();
  await page.keyboard.type("5\n");
  await dp.button("Undo").click();
  expect(await dp.read("dungeon")).toEqual(CLASSIC);
});
