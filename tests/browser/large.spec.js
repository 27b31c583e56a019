import { gridOf, oracle, seeded } from "../oracle.js";
import { expect, PHONE, paste, test } from "./fixtures.js";

const random = seeded(7);
const JUDGE = gridOf(200, 200, () => random(-1000, 100));

/** The share of the table's canvas that is painted. */
function painted(dp) {
  return dp.element.locator("[data-board=table] canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((alpha, index) => index % 4 === 3 && alpha > 0).length / (data.length / 4);
  });
}

async function storedRecords() {
  const resultOf = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await resultOf(indexedDB.open("dungeon-dp"));
  return resultOf(database.transaction("dungeons").objectStore("dungeons").count());
}

const inView = (dp) => dp.element.locator(".camera .note");

test("pastes 200×200, seeks, zooms in and edits a room", async ({ page, dp }) => {
  await dp.open();
  await paste(page, JSON.stringify(JUDGE));
  await page.getByRole("button", { name: "200 × 200" }).waitFor();
  await page.getByRole("slider", { name: "Step" }).fill("10000");
  await expect(dp.explanation).toContainText("dp[150][0] =");
  expect(await painted(dp)).toBe(0.25);
  for (let zoom = 0; zoom < 5; zoom++) await dp.button("Zoom in").click();
  await expect(dp.cell(150, 0)).toHaveText(String(oracle(JUDGE.slice(150))));

  await dp.button("To the end").click();
  await page.getByLabel("Go to room").fill("0, 0");
  await page.keyboard.press("Enter");
  await page.keyboard.type("-99999\n");
  const edited = JUDGE.with(0, JUDGE[0].with(0, -99999));
  await expect(dp.explanation).toContainText(`He needs ${oracle(edited)} health.`);
  await expect(dp.cell(0, 0)).toHaveText(String(oracle(edited)));
  await dp.button("Undo").click();
  await dp.button("Fit").click();
  await expect(dp.explanation).toContainText(`He needs ${oracle(JUDGE)} health.`);
  expect(await painted(dp)).toBe(1);
});

test("a heat map is a grid to the keyboard and to a screen reader", async ({ page, dp }) => {
  await dp.open("#step=end");
  await dp.set({ dungeon: JUDGE });
  const grid = page.getByRole("grid", { name: "Dungeon" });
  await expect(grid).toHaveAttribute("aria-rowcount", "200");
  await grid.getByRole("gridcell").focus();
  for (const key of ["Shift+ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(grid.locator(":focus")).toHaveAccessibleName(
    new RegExp(`\\(20,\\s1\\).*${Math.abs(JUDGE[20][1])}`),
  );
  await page.keyboard.press("Enter");
  await expect(dp.room(20, 1).getByRole("textbox")).toBeFocused();
  await page.keyboard.press("Control+End");
  await expect(dp.room(199, 199).getByRole("textbox")).toBeFocused();
  await expect(dp.cell(199, 199)).toBeVisible();
  await page.keyboard.press("PageDown");
  await expect(grid.getByRole("gridcell")).toBeFocused();
});

test("the wheel scrolls the page, Ctrl with it zooms, and a drag pans", async ({ page, dp }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await dp.open();
  await dp.set({ dungeon: JUDGE });
  await dp.element.locator("canvas").first().hover();
  await page.mouse.wheel(0, 40);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(40);
  await expect(inView(dp)).toContainText("to zoom");
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect(inView(dp)).toContainText("–");
  const before = await inView(dp).textContent();
  await page.mouse.down();
  await page.mouse.move(150, 250, { steps: 4 });
  await page.mouse.up();
  await expect(inView(dp)).not.toHaveText(before);
  expect(await page.evaluate(() => scrollY)).toBe(40);
});

test("a large fill plays many steps a frame", async ({ dp }) => {
  await dp.open("#speed=8");
  await dp.set({ dungeon: JUDGE });
  await dp.button("Play").click();
  await expect(dp.explanation).toContainText(`He needs ${oracle(JUDGE)} health.`, { timeout: 30_000 });
});

test("4096×4096 is made, solved and undone", async ({ page, dp }) => {
  await dp.open("#step=end");
  await dp.button("Random").click();
  const fields = { Rows: 4096, Columns: 4096, "Lowest value": -1000, "Highest value": -1000 };
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(String(value));
  await dp.button("Make it").click();
  await expect(dp.explanation).toContainText("He needs 8191001 health.", { timeout: 30_000 });
  expect(await painted(dp)).toBe(1);
  await dp.button("Undo").click();
  await expect(dp.explanation).toContainText("He needs 7 health.");
});

test.describe("long work", () => {
  /** Fills in the Random dialog for the largest dungeon. */
  async function askForLargest(page, dp) {
    await dp.button("Random").click();
    for (const label of ["Rows", "Columns"]) await page.getByLabel(label, { exact: true }).fill("4096");
  }

  test("shows progress, and is called off with its dialog", async ({ page, dp }) => {
    await dp.open("#step=end");
    await askForLargest(page, dp);
    const wasBusy = await dp.button("Make it").evaluate(async (button) => {
      const root = button.getRootNode();
      button.click();
      await new Promise(requestAnimationFrame);
      const bar = root.querySelector("[role=progressbar]");
      root.querySelector("dialog .dismiss").click();
      return bar !== null;
    });
    expect(wasBusy).toBe(true);
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await expect(dp.explanation).toContainText("He needs 7 health.");
    await expect(dp.button("Undo")).toHaveAttribute("aria-disabled", "true");
  });

  test("for a method gives way to the next choice", async ({ page, dp }) => {
    await dp.open();
    await askForLargest(page, dp);
    await dp.button("Make it").click();
    await expect(dp.button("Size: 4096 × 4096")).toBeVisible({ timeout: 30_000 });
    const menu = page.locator("select.method");
    const meanwhile = await menu.evaluate(async (select) => {
      const choose = (value) => Object.assign(select, { value }).dispatchEvent(new Event("change"));
      choose("forward");
      await new Promise(requestAnimationFrame);
      const seen = { menu: select.value, element: select.getRootNode().host.method };
      choose("memo");
      return seen;
    });
    expect(meanwhile).toEqual({ menu: "forward", element: "table" });
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await expect(menu).toHaveValue("memo");
    await expect(dp.element).toHaveJSProperty("method", "memo");
  });
});

test("a huge file is read in a worker, behind a progress bar, and is kept", async ({ page, dp }) => {
  await dp.open("#step=end");
  await dp.button("Paste").click();
  const buffer = Buffer.from(`${Array(1500).fill(-1000).join()}\n`.repeat(1500));
  const started = Promise.all([
    page.waitForEvent("worker"),
    page.getByRole("progressbar").first().waitFor({ state: "attached" }),
  ]);
  await page.locator("[type=file]").setInputFiles({ name: "huge.csv", mimeType: "text/csv", buffer });
  await started;
  await expect(dp.explanation).toContainText("He needs 2999001 health.");
  await expect.poll(() => page.evaluate(storedRecords)).toBe(2);
  await dp.reload();
  await expect(dp.explanation).toContainText("He needs 2999001 health.");
});

test("a character that lies across two parts of a long file is read whole", async ({ page, dp }) => {
  await dp.open("#step=end");
  await dp.button("Paste").click();
  // The full-width minus takes three bytes, of which the first is the last of the first part.
  const buffer = Buffer.from(`${" ".repeat(1_999_997)}[[－41]]`);
  await page.locator("[type=file]").setInputFiles({ name: "long.txt", mimeType: "text/plain", buffer });
  await expect(dp.explanation).toContainText("He needs 42 health.");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a pinch zooms both boards", async ({ page, dp }) => {
    await dp.open();
    await dp.set({ dungeon: JUDGE });
    const { x, y } = await dp.element.locator("canvas").first().boundingBox();
    const screen = await page.context().newCDPSession(page);
    const fingers = (type, gap) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: gap ? [-1, 1].map((side) => ({ x: x + 150 + side * gap, y: y + 100 })) : [],
      });
    await fingers("touchStart", 20);
    for (const gap of [40, 60, 80]) await fingers("touchMove", gap);
    await fingers("touchEnd");
    // Four times closer: a quarter of the 200 rooms across.
    const cols = () =>
      dp.element
        .locator("canvas")
        .evaluateAll((all) => all.map(({ width, height }) => Math.min(width, height)));
    await expect.poll(cols).toEqual([50, 50]);
  });
});

test("Undo comes back to a saved dungeon of millions of rooms as the student's own", async ({ page, dp }) => {
  const menu = page.getByLabel("Dungeons", { exact: true });
  await dp.open();
  await dp.element.getByRole("button", { name: /^Size/ }).click();
  for (const index of [0, 1]) await page.getByRole("dialog").getByRole("spinbutton").nth(index).fill("1500");
  await page.keyboard.press("Enter");
  await expect(menu.locator("option:checked")).toHaveText("My dungeon 1");
  // From here on its rooms are in the storage alone, as a blob.
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await dp.reload();
  await expect(menu.locator("option:checked")).toHaveText("My dungeon 1");
  await menu.selectOption("Corridor");
  await dp.button("Undo").click();
  await expect(menu.locator("option:checked")).toHaveText("My dungeon 1");
});
