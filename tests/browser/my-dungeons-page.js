// My dungeons, as a student meets it.

import { expect, paste, playground } from "./fixtures.js";

export const menu = (page) => page.getByLabel("Dungeons", { exact: true });
export const tab = (page, name) => page.locator("header").getByRole("button", { name, exact: true });
export const savedOptions = (page) =>
  menu(page).locator('optgroup[label="My dungeons"] option:not([value=manage])');
export const savedIds = (page) => savedOptions(page).evaluateAll((all) => all.map(({ value }) => value));
export const firstRoom = async (page) => (await playground(page).read("dungeon"))[0][0];

export async function type(page, value, col = 0, end = "\n") {
  await playground(page).room(0, col).click();
  await page.keyboard.type(`${value}${end}`);
}

export async function pasteGrid(page, grid) {
  await paste(page, JSON.stringify(grid));
  await expect.poll(() => playground(page).read("dungeon")).toEqual(grid);
  await playground(page).settled();
}

export async function choose(page, option) {
  await menu(page).selectOption(option);
  await playground(page).settled();
}

export async function deleteNewest(page) {
  await menu(page).selectOption("manage");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).first().click();
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
}

/** Every dungeon in the menu of a fresh tab, each opened as a student would. */
export async function savedDungeons(context) {
  const page = await context.newPage();
  await playground(page).open();
  const found = [];
  for (const id of await savedIds(page)) {
    await choose(page, id);
    found.push(await playground(page).read("dungeon"));
  }
  await page.close();
  return found;
}
