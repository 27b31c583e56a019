// Whatever a student typed can still be reached.

import { readFileSync } from "node:fs";
import { CLASSIC, gridOf, seeded } from "../oracle.js";
import { expect, paste, playground, test } from "./fixtures.js";
import {
  choose,
  deleteNewest,
  firstRoom,
  menu,
  pasteGrid,
  savedDungeons,
  savedOptions,
  tab,
  type,
} from "./my-dungeons-page.js";

const FIRST = [
  [-5, -6, -7],
  [-8, -9, -10],
];
const SECOND = [
  [10, 20],
  [30, 40],
];

async function otherTab(context) {
  const other = await context.newPage();
  await playground(other).open();
  return other;
}

/** Headless pages never lose the focus, so they never get it back either. */
const comeBackTo = (page) => page.evaluate(() => dispatchEvent(new Event("focus")));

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
  expect(await savedDungeons(context)).toEqual([[[5, 2]], CLASSIC.with(0, [9, -3, 3])]);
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
  expect(await savedDungeons(context)).toEqual([[[1]]]);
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
  expect(await savedDungeons(context)).toEqual([CLASSIC.with(0, [9, -3, 3])]);
});

test("a value that is being typed goes to its own dungeon on Back, on a link and on a reload", async ({
  page,
  context,
  dp,
}) => {
  await dp.open();
  for (const grid of [FIRST, SECOND]) await pasteGrid(page, grid);
  await type(page, -99, 1, "");
  await page.goBack();
  await dp.settled();
  await page.locator("h1").click();
  expect(await dp.read("dungeon")).toEqual(FIRST);
  await type(page, -98, 0, "");
  await dp.open("#dungeon=1,2");
  await type(page, -97, 0, "");
  await dp.reload();
  expect(await savedDungeons(context)).toEqual([
    [[-97, 2]],
    FIRST.with(0, [-98, -6, -7]),
    SECOND.with(0, [10, -99]),
  ]);
});

test("a reload or Back at once keeps the step, the method and Walk's moves", async ({ page, dp }) => {
  // With the clock stopped, the address is never brought up to date.
  await page.clock.install();
  await dp.open();
  const stopClock = async () => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  const leaveAndReturn = [
    () => page.reload(),
    async () => {
      await page.evaluate(() => Object.assign(location, { hash: "#dungeon=1,2" }) && undefined);
      await page.goBack();
    },
  ];
  for (const [index, leave] of leaveAndReturn.entries()) {
    await tab(page, "Watch").click();
    await stopClock();
    await page.getByLabel("Method").selectOption(["memo", "push"][index]);
    for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
    await leave();
    await page.clock.resume();
    await dp.settled();
    expect([await dp.read("method"), await dp.read("step")]).toEqual([["memo", "push"][index], 3]);
    await tab(page, "Walk").click();
    await stopClock();
    for (const way of ["Right", "Down"]) await page.keyboard.press(`Arrow${way}`);
    await leave();
    await page.clock.resume();
    await expect(dp.room(1, 1)).toHaveAccessibleName(/knight/);
  }
});

test("a dungeon that one tab deletes stays deleted, whatever the other does next", async ({
  page,
  context,
  dp,
}) => {
  await dp.open();
  for (const grid of [FIRST, SECOND]) await pasteGrid(page, grid);
  const other = await otherTab(context);
  await deleteNewest(other);
  await expect(page.getByText("deleted in another tab")).toBeVisible();
  await deleteNewest(other);
  await expect(savedOptions(page)).toHaveCount(0);
  await comeBackTo(page);
  await dp.button("Undo").click();
  await expect.poll(() => dp.read("dungeon")).toEqual(FIRST);
  await dp.reload();
  await expect(page.getByRole("alert")).toBeHidden();
  expect(await savedDungeons(context)).toEqual([]);
});

test("a dungeon is another tab's only while that tab shows it, and Undo never overwrites that tab's work", async ({
  page,
  context,
  dp,
}) => {
  await dp.open();
  await pasteGrid(page, FIRST);
  const other = await otherTab(context);
  await expect(other.getByText("open in another tab")).toBeVisible();
  await choose(page, "Corridor");
  await comeBackTo(other);
  await expect(other.getByText("open in another tab")).toBeHidden();
  await type(other, 77);
  await choose(other, "Corridor");
  await dp.button("Undo").click();
  await expect.poll(() => dp.read("dungeon")).toEqual(FIRST);
  await type(page, 88);
  expect((await savedDungeons(context)).map(([[room]]) => room)).toEqual([88, 77]);
});

test("with storage full, the latest version and the warning stay until there is room", async ({
  page,
  context,
  dp,
}) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...record) {
      if (sessionStorage.full) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, record);
    };
  });
  await dp.open();
  await pasteGrid(page, FIRST);
  await page.evaluate(() => sessionStorage.setItem("full", "yes"));
  await type(page, 55);
  for (const reopen of [
    async () => {
      await choose(page, "Corridor");
      await choose(page, "My dungeon 1");
    },
    () => dp.reload(),
  ]) {
    await reopen();
    expect(await firstRoom(page)).toBe(55);
    await expect(page.getByRole("alert")).toContainText("not being kept");
  }
  await page.evaluate(() => sessionStorage.removeItem("full"));
  await comeBackTo(page);
  await expect(page.getByRole("alert")).toBeHidden();
  expect(await savedDungeons(context)).toEqual([FIRST.with(0, [55, -6, -7])]);
});

test("a connection that is cut without a word is opened again", async ({ page, context, dp }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      window.connection = this;
      return transaction.apply(this, given);
    };
  });
  await dp.open();
  await page.evaluate(() => window.connection.close());
  await type(page, 9);
  await expect.poll(() => savedDungeons(context)).toEqual([CLASSIC.with(0, [9, -3, 3])]);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("Back and Forward move between random dungeons that are too large for the address", async ({
  page,
  dp,
}) => {
  const firstRow = () => dp.element.evaluate((node) => node.dungeon[0].join());
  await dp.open();
  const rows = [];
  for (const seed of [1, 2, 3]) {
    await dp.button("Random").click();
    for (const [index, number] of [200, 200, seed, -1000, 1000].entries())
      await page.getByRole("dialog").getByRole("spinbutton").nth(index).fill(String(number));
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toBeHidden();
    rows.push(await firstRow());
  }
  for (const [move, index] of [
    ["goBack", 1],
    ["goBack", 0],
    ["reload", 0],
    ["goForward", 1],
  ]) {
    await page[move]();
    await dp.settled();
    expect(await firstRow()).toBe(rows[index]);
    await expect(page.getByRole("alert")).toBeHidden();
  }
});

test("an undone edit and a repeated paste add nothing to the menu", async ({ page, context, dp }) => {
  await dp.open();
  await type(page, 9);
  for (const [name, count] of [
    ["Undo", 0],
    ["Redo", 1],
    ["Undo", 0],
  ]) {
    await dp.button(name).click();
    await expect(savedOptions(page)).toHaveCount(count);
  }
  for (const grid of [FIRST, FIRST, SECOND, FIRST]) await pasteGrid(page, grid);
  await expect(menu(page).locator("option:checked")).toHaveText("My dungeon 1");
  expect(await savedDungeons(context)).toEqual([FIRST, SECOND]);
});

test("keys in the closed menu pass over Rename or delete", async ({ page, dp }) => {
  await dp.open();
  await pasteGrid(page, FIRST);
  for (const [key, grid] of [
    ["ArrowDown", CLASSIC],
    ["ArrowUp", FIRST],
  ]) {
    await menu(page).press(key);
    await expect.poll(() => dp.read("dungeon")).toEqual(grid);
  }
  await expect(page.locator("dialog")).toHaveCount(0);
});

test("a visit, a quiz and a deletion open from their stored forms", async ({ page, dp }) => {
  const { dungeons, history, local } = JSON.parse(readFileSync("tests/data/stored-places.json", "utf8"));
  await dp.open();
  await pasteGrid(page, FIRST);
  await page.evaluate(
    async ({ dungeons, local }) => {
      for (const [key, record] of Object.entries(local)) localStorage.setItem(key, JSON.stringify(record));
      const database = await new Promise((resolve) =>
        indexedDB.open("dungeon-dp").addEventListener("success", ({ target }) => resolve(target.result)),
      );
      const store = database.transaction("dungeons", "readwrite").objectStore("dungeons");
      for (const [key, record] of Object.entries(dungeons))
        store.put({ ...record, ...(record.cells && { cells: Int32Array.from(record.cells) }) }, key);
    },
    { dungeons, local },
  );
  for (const [id, grid] of [
    ["v1", [[7, -8]]],
    ["v2", [[5], [-6]]],
  ]) {
    await dp.open(`#local=${id}`);
    expect(await dp.read("dungeon")).toEqual(grid);
  }
  await expect(savedOptions(page)).toHaveText(["My dungeon 1"]);
  for (const state of history) {
    await page.goto("embed.html");
    await page.evaluate(
      (state) => window.history.pushState(state, "", "./#dungeon=-1,-2;-3,-4&mode=predict"),
      state,
    );
    await dp.reload();
    expect(await dp.board("table")).toBe(". . / ? 5");
  }
  await dp.share("Worksheets");
  await expect(page.locator(".printed-sets button")).toHaveText(/25 of 3 × 5, seed 174/);
});

test("a reload keeps the Paste dialog's text, and a Delete", async ({ page, dp }) => {
  await dp.open();
  await pasteGrid(page, FIRST);
  await dp.button("Paste").click();
  await page.getByRole("dialog").getByRole("textbox").fill("[[1, 2], [3");
  await dp.reload();
  await menu(page).selectOption("manage");
  await page.getByRole("button", { name: "Delete" }).click();
  await dp.reload();
  await expect(savedOptions(page)).toHaveCount(0);
  await dp.button("Paste").click();
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue("[[1, 2], [3");
});

test("a quiz comes back with its dungeon from the menu, also after a reload", async ({ page, dp }) => {
  await dp.open("#mode=predict");
  await page.getByLabel("Your answer").focus();
  await page.keyboard.type("6\n1\n");
  await choose(page, "Corridor");
  await dp.reload();
  await choose(page, "Classic");
  expect(await dp.read("step")).toBe(2);
});
