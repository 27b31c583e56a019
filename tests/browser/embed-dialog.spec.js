import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, playground, scrollsSideways, violations } from "./fixtures.js";
import { editClassic, frames, test } from "./host-page.js";

async function openDialog(page, dp, hash) {
  if (hash !== undefined) await dp.open(hash);
  await playground(page).share("Embed");
  const dialog = page.getByRole("dialog", { name: "Embed this dungeon" });
  await expect(dialog).toBeVisible();
  return {
    dialog,
    preview: playground(dialog),
    element: dialog.getByRole("textbox", { name: "On your own page" }),
    frame: dialog.getByRole("textbox", { name: "As an iframe" }),
    choice: (name) => dialog.locator("fieldset").getByLabel(name, { exact: true }),
  };
}

/** Saves the single file, and opens it with no network. */
async function openOffline(page) {
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download the single file" }).click();
  const file = test.info().outputPath("offline.html");
  await (await downloading).saveAs(file);
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(file).href);
  return readFileSync(file, "utf8");
}

test("the element snippet, once copied, shows the current state on another page", async ({
  page,
  dp,
  host,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const { dialog } = await openDialog(page, dp, "#dungeon=-2,-3;-5,1&method=greedy&step=2");
  await dialog.getByRole("region", { name: "On your own page" }).getByRole("button").click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.split(/\r?\n/)).toEqual([
    '<script src="dungeon-dp.js"></script>',
    '<dungeon-dp dungeon="[[-2,-3],[-5,1]]" method="greedy" step="2" panels="dungeon table explanation controls"></dungeon-dp>',
  ]);
  await host(copied, { script: "" });
  expect([await dp.read("minHealth"), await dp.read("step")]).toEqual([6, 2]);
});

test("choices and edits reach the preview and both snippets, and not the playground", async ({
  page,
  dp,
}) => {
  const { preview, element, frame, choice } = await openDialog(page, dp, "#step=end");
  await editClassic(page, page.getByRole("dialog"));
  await expect(element).toHaveValue(/\[-1,-10,1\]/);
  for (const name of ["Dungeon", "Explanation", "Controls"]) await choice(name).uncheck();
  await choice("Table").click();
  await expect(choice("Table")).toBeChecked();
  for (const [name, typed, kept] of [
    ["To step", "99", "14"],
    ["To step", "2", "2"],
    ["From step", "4", "4"],
    ["To step", "6", "6"],
  ]) {
    await choice(name).fill(typed);
    await choice(name).blur();
    await expect(choice(name)).toHaveValue(kept);
  }
  for (const name of ["Play by itself", "Loop", "Read-only"]) await choice(name).check();
  await expect(element).toHaveValue(/\]\]" range="4-6" panels="table" autoplay loop readonly>/);
  await expect(frame).toHaveValue(
    /;-1,-10,1;.*range=4-6&amp;panels=table&amp;autoplay&amp;loop&amp;readonly&amp;lang=en/,
  );
  await expect(preview.button("Pause")).toBeVisible();
  await expect(preview.element.getByRole("grid")).toHaveCount(1);

  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Share" })).toBeFocused();
  await expect(page.locator("dungeon-dp")).toHaveCount(1);
  expect([await dp.read("minHealth"), await dp.read("step")]).toEqual([7, 14]);
});

for (const hash of [
  "#method=memo",
  "#mode=predict",
  "#mode=compare&method=greedy",
  "#panels=table+code+chart",
]) {
  test(`the iframe for ${hash} is just tall enough`, async ({ page, dp, host }) => {
    const { frame } = await openDialog(page, dp, hash);
    await host(await frame.inputValue(), { script: "" });
    const framed = playground(page.frameLocator("iframe"));
    await expect(framed.element.locator(".cards")).toBeVisible();
    await framed.set({ step: "end" });
    const spare = await framed.element.evaluate((node) => innerHeight - node.offsetHeight);
    expect(spare).toBeGreaterThanOrEqual(0);
    expect(spare).toBeLessThan(60);
  });
}

test("the single file works offline, and carries the notices", async ({ page, dp }) => {
  await openDialog(page, dp, "#step=end");
  const file = await openOffline(page);
  await editClassic(page);
  await expect(dp.explanation).toContainText("He needs 4 health.");
  expect(file).toContain("Google LLC");
  expect(await violations(page)).toEqual([]);
});

test("a dungeon too large for a link or a snippet still goes into the single file", async ({ page, dp }) => {
  await dp.open();
  await dp.element.evaluate((node) => {
    node.dungeon = { rows: 600, cols: 600, cells: new Int32Array(600 * 600).fill(-1) };
  });
  const { dialog } = await openDialog(page, dp);
  await expect(dialog).toContainText("too large for a link");
  await expect(dialog).toContainText("too large to write into a page");
  await openOffline(page);
  await expect.poll(() => dp.read("minHealth")).toBe(1200);
});

test("says so when the script cannot be fetched", async ({ page, dp, troubles }) => {
  const { dialog } = await openDialog(page, dp, "");
  await page.route("**/dungeon-dp.js", (route) => route.fulfill({ status: 404 }));
  await dialog.getByRole("button", { name: "Download the single file" }).click();
  await expect(dialog.getByRole("alert")).toContainText("could not be fetched");
  troubles.length = 0;
});

test("opens once, however often the button is pressed while it loads", async ({ page, dp }) => {
  await dp.open();
  await page
    .getByRole("button", { name: "Embed", includeHidden: true })
    .evaluate((node) => [node.click(), node.click()]);
  await expect(page.getByRole("dialog")).toBeVisible();
  await frames(page);
  await expect(page.locator("dialog")).toHaveCount(1);
});

test("links to the script and to the licences", async ({ page, dp, request }) => {
  const { dialog } = await openDialog(page, dp, "");
  for (const name of ["Download dungeon-dp.js", "Licences"]) {
    const response = await request.get(await dialog.getByRole("link", { name }).getAttribute("href"));
    expect(await response.text()).toContain("Permission is hereby granted");
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`is accessible and fits 320 px, in the ${colorScheme} theme`, async ({ page, dp }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width: 320, height: 640 });
    const { dialog } = await openDialog(page, dp, "");
    expect(await violations(page)).toEqual([]);
    expect(await scrollsSideways(page)).toBe(false);
    expect(await dialog.evaluate((node) => node.scrollWidth - node.clientWidth)).toBe(0);
  });
}
