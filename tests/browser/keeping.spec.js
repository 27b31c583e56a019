// Whatever a student typed can still be reached.

import { CLASSIC, gridOf, seeded } from "../oracle.js";
import { expect, paste, playground, test } from "./fixtures.js";

const menu = (page) => page.getByLabel("Dungeons", { exact: true });
const tab = (page, name) => page.getByRole("button", { name, exact: true });
const firstRoom = async (page) => (await playground(page).read("dungeon"))[0][0];

async function type(page, value, col = 0) {
  await playground(page).room(0, col).click();
  await page.keyboard.type(`${value}\n`);
}

/** Every dungeon in the menu of a fresh tab, each opened as a student would. */
async function ownDungeons(context) {
  const page = await context.newPage();
  const dp = playground(page);
  await dp.open();
  const options = menu(page).locator('optgroup[label="My dungeons"] option:not([value=manage])');
  const found = [];
  for (const id of await options.evaluateAll((all) => all.map(({ value }) => value))) {
    await dp.set({ dungeon: [[0]] });
    await menu(page).selectOption(id);
    await expect.poll(() => dp.read("dungeon")).not.toEqual([[0]]);
    found.push(await dp.read("dungeon"));
  }
  await page.close();
  return found;
}

for (const seed of [1, 2]) {
  test(`a random journey over two tabs loses nothing that was typed (seed ${seed})`, async ({
    page,
    context,
  }) => {
    test.slow();
    const random = seeded(seed);
    const pages = [page, await context.newPage()];
    const typed = [];
    const travel = (delta) => (page) =>
      page.evaluate((delta) => {
        const index = navigation.currentEntry.index + delta;
        return (
          navigation.entries()[index] &&
          navigation.traverseTo(navigation.entries()[index].key).finished.then(() => {})
        );
      }, delta);
    // Only a room that holds no typed value is typed into, so that none is replaced on purpose.
    async function edit(page) {
      await tab(page, "Watch").click();
      const col = (await playground(page).read("dungeon"))[0].findIndex((room) => room < 100);
      if (col < 0) return;
      typed.push(100 + typed.length);
      await type(page, typed.at(-1), col);
    }
    const actions = [
      edit,
      edit,
      edit,
      (page) => menu(page).selectOption(["Corridor", "A tie"][random(0, 1)]),
      (page) => playground(page).open(`#dungeon=${random(1, 9)},-2,3,4;5,6,7,8`),
      async (page) => {
        const own = menu(page).locator('optgroup[label="My dungeons"] option:not([value=manage])');
        const count = await own.count();
        if (count > 0)
          await menu(page).selectOption(await own.nth(random(0, count - 1)).getAttribute("value"));
      },
      async (page) => {
        await tab(page, "Why not…?").click();
        await playground(page).button("Break it").dispatchEvent("click");
      },
      (page) => playground(page).reload(),
      (page) => playground(page).open(),
      travel(-1),
      travel(-1),
      travel(1),
    ];
    for (const each of pages) await playground(each).open();
    for (let turn = 0; turn < 40; turn++) {
      const page = pages[random(0, 1)];
      await page.bringToFront();
      // Going back to an earlier document ends the call that asked for it.
      await actions[random(0, actions.length - 1)](page).catch((error) =>
        expect(error.message).toMatch(/context was destroyed|navigat/i),
      );
      await expect(playground(page).element.locator(".cards")).toBeVisible();
      await page.waitForTimeout(100);
    }
    expect(typed.length).toBeGreaterThan(5);
    expect((await ownDungeons(context)).flat(2)).toEqual(expect.arrayContaining(typed));
  });
}

test("a link stays a visit through Back, Undo and Redo, and editing it begins another entry", async ({
  page,
  context,
  dp,
}) => {
  await dp.open();
  await type(page, 9);
  await dp.open("#dungeon=1,2");
  await expect.poll(() => firstRoom(page)).toBe(1);
  await page.goBack();
  await expect(menu(page).locator("option:checked")).toHaveText("My dungeon 1");
  expect(await firstRoom(page)).toBe(9);
  await page.goForward();
  await expect.poll(() => firstRoom(page)).toBe(1);
  for (const name of ["Undo", "Redo"]) await dp.button(name).click();
  await expect(menu(page).locator("option:checked")).toHaveText("Just visiting");
  await type(page, 5);
  expect(await ownDungeons(context)).toEqual([[[5, 2]], CLASSIC.with(0, [9, -3, 3])]);
});

test("a large dungeon is its own tab's, and its address tells another person so", async ({
  page,
  context,
  browser,
  dp,
}) => {
  const random = seeded(2);
  const large = gridOf(200, 200, () => random(-1000, 1000));
  await dp.open();
  await paste(page, JSON.stringify(large));
  await expect(page).toHaveURL(/#local=/);
  const other = await context.newPage();
  await playground(other).open();
  await expect(other.getByText("open in another tab")).toBeVisible();
  await other.getByLabel("Go to room").fill("0, 0");
  await other.keyboard.press("Enter");
  await other.keyboard.type("12345\n");
  await dp.reload();
  await expect.poll(() => dp.element.evaluate((node) => node.dungeon[0].join())).toBe(large[0].join());
  const stranger = await browser.newPage();
  await stranger.goto(page.url());
  await expect(stranger.getByRole("alert")).toContainText("not in this browser");
  await stranger.close();
});

test("a reload straight after an edit of 60×60 shows the edit, and no word of a link", async ({
  page,
  dp,
}) => {
  await dp.open(`#dungeon=${gridOf(60, 60, (row, col) => (row * col) % 7).join(";")}`);
  for (const value of [77, 88]) {
    await page.getByLabel("Go to room").fill("0, 0");
    await page.keyboard.press("Enter");
    await page.keyboard.type(`${value}\n`);
    await dp.reload();
    await expect.poll(() => firstRoom(page)).toBe(value);
    await expect(page.getByText("came from a link")).toBeHidden();
    await expect(page).toHaveURL(/local=|z=/);
  }
});

test("own dungeons are renamed as text, and deleted only when the dialog closes", async ({
  page,
  context,
  dp,
}) => {
  await dp.open();
  for (const text of ["[[1]]", "[[2]]"]) {
    await paste(page, text);
    await expect.poll(() => dp.read("dungeon")).toEqual(JSON.parse(text));
  }
  await menu(page).selectOption("Rename or delete…");
  const [second, first] = [0, 1].map((index) => page.getByRole("dialog").getByRole("listitem").nth(index));
  await first.getByRole("textbox").fill("<b>Week 1");
  for (const name of ["Delete", "Keep it"]) await first.getByRole("button", { name }).click();
  await second.getByRole("button", { name: "Delete" }).click();
  await page.keyboard.press("Escape");
  await expect(menu(page).locator("option:checked")).toHaveText("Just visiting");
  await dp.reload();
  await expect(menu(page).locator("optgroup").first().locator("option")).toHaveText(["<b>Week 1", /Rename/]);
  expect(await ownDungeons(context)).toEqual([[[1]]]);
});

test("Back and Forward move between the tabs", async ({ page, dp }) => {
  await dp.open("#step=3");
  for (const name of ["Walk", "Debug"]) await tab(page, name).click();
  for (const [move, name] of [
    ["goBack", "Walk"],
    ["goBack", "Watch"],
    ["goForward", "Walk"],
    ["goForward", "Debug"],
  ]) {
    await page[move]();
    await expect(tab(page, name)).toHaveAttribute("aria-current", "page");
    if (name === "Watch") expect(await dp.read("step")).toBe(3);
  }
});

test("a reload keeps Predict's score and cells, and a double click on the last turn keeps its summary", async ({
  page,
  dp,
}) => {
  await dp.open("#dungeon=-1,-2;-3,-4&mode=predict");
  await page.getByLabel("Your answer").focus();
  for (const value of [99, 5, 8]) await page.keyboard.type(`${value}\n`);
  await dp.reload();
  expect(await dp.board("table")).toBe(". . / 8 5");
  await dp.cell(0, 1).click();
  await expect(page.getByLabel("Your answer")).toBeFocused();
  for (const value of [7, 8]) await page.keyboard.type(`${value}\n`);
  await dp.button("Right").dblclick();
  await expect(dp.explanation).toContainText("5 of 6 right first time");
});

test("Back to mine lifts a link's lock", async ({ page, dp }) => {
  await dp.open();
  await type(page, 9);
  await dp.open("#dungeon=1,2&readonly&panels=dungeon");
  await page.getByRole("button", { name: "Back to mine" }).click();
  await expect.poll(() => firstRoom(page)).toBe(9);
  await type(page, 8);
  expect([await firstRoom(page), await dp.read("readonly")]).toEqual([8, false]);
});

test("cleared storage is noticed, the dungeon is saved again, and the browser is asked to persist it", async ({
  page,
  context,
  dp,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Object.assign(window, { askedToPersist: true });
  });
  await dp.open();
  await type(page, 9);
  await page.evaluate(async () => {
    await new Promise((resolve) =>
      indexedDB.deleteDatabase("dungeon-dp").addEventListener("success", resolve),
    );
    dispatchEvent(new Event("focus"));
  });
  await expect(page.getByRole("alert")).toContainText("saved again");
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  expect(await ownDungeons(context)).toEqual([CLASSIC.with(0, [9, -3, 3])]);
});
