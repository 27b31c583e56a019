import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gridOf } from "../oracle.js";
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

async function saveSingleFile(page, name = "offline.html") {
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: /Download the single file|下载单文件版/ }).click();
  const file = test.info().outputPath(name);
  await (await downloading).saveAs(file);
  return file;
}

/** Saves the single file, and opens it with no network. */
async function openOffline(page) {
  const file = await saveSingleFile(page);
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
  expect(copied.split(/\r?\n/).slice(0, 2)).toEqual([
    '<script src="dungeon-dp.js"></script>',
    '<dungeon-dp dungeon="[[-2,-3],[-5,1]]" method="greedy" panels="dungeon table explanation controls" theme="light" step="2" lang="en">',
  ]);
  await host(copied, { script: "" });
  expect([await dp.read("minHealth"), await dp.read("step")]).toEqual([6, 2]);
  await expect(page.locator("[slot=fallback]").first()).toBeHidden();

  await host(copied.replace(/<script.*/, ""), { script: "" });
  expect(await page.locator("body").innerText()).toMatch(/Dungeon Game, on 2 × 2 rooms\.\s+-2 -3\n-5 {2}1/);
});

/** All that a reader meets in an element. */
async function appearance({ element }) {
  await expect(element.locator(".cards")).toBeVisible();
  return element.evaluate(async (node) => {
    await new Promise(requestAnimationFrame);
    const names = [
      "dungeon",
      "mode",
      "method",
      "step",
      "speed",
      "health",
      "range",
      "panels",
      "loop",
      "readonly",
    ];
    const { lang, dataset } = node.shadowRoot.querySelector(".root");
    const texts = [...node.shadowRoot.querySelectorAll(".cell, .explanation")].map(({ textContent }) =>
      textContent.trim(),
    );
    return {
      ...Object.fromEntries(names.map((name) => [name, node[name]])),
      lang,
      theme: dataset.theme,
      texts,
    };
  });
}

const SESSIONS = {
  "a method, step, speed and range": {
    hash: "",
    async change({ preview, choice }) {
      await choice("Toolbar").check();
      await preview.element.getByLabel("Method").selectOption("memo");
      await choice("From step").fill("2");
      await choice("From step").blur();
      await preview.element.getByLabel("Speed").selectOption("4");
      await preview.element.getByRole("slider").fill("6");
      await choice("Theme").selectOption("dark");
    },
    expected: { method: "memo", step: 6, speed: 4, range: "2-end", theme: "dark" },
  },
  "a start health, in Chinese": {
    hash: "#mode=walk&lang=zh",
    async change({ preview }) {
      await preview.element.getByRole("spinbutton").fill("9");
      await preview.element.getByRole("spinbutton").press("Enter");
    },
    expected: { mode: "walk", health: 9, lang: "zh-Hans", theme: "light" },
  },
};

for (const [name, { hash, change, expected }] of Object.entries(SESSIONS)) {
  test(`every output looks as the preview does, with ${name}`, async ({ page, dp, host }) => {
    await dp.open(hash);
    await page.locator(".menu > button").click();
    await page.getByRole("button", { name: /^(Embed|嵌入)$/ }).click();
    const dialog = page.locator(".embed-dialog");
    const preview = playground(dialog);
    await change({
      preview,
      choice: (label) => dialog.locator("fieldset").getByLabel(label, { exact: true }),
    });
    const previewed = await appearance(preview);
    expect(previewed).toMatchObject(expected);
    await expect(dialog.locator("#embed-frame")).toHaveValue(/health=9|theme=dark/);
    const [element, frame] = [
      await dialog.locator("#embed-element").inputValue(),
      await dialog.locator("#embed-frame").inputValue(),
    ];
    const file = await saveSingleFile(page);

    await page.emulateMedia({ colorScheme: previewed.theme === "dark" ? "light" : "dark" });
    await host(element, { script: "" });
    expect(await appearance(dp)).toEqual(previewed);
    await host(frame, { script: "" });
    expect(await appearance(playground(page.frameLocator("iframe")))).toEqual(previewed);
    await page.goto(pathToFileURL(file).href);
    expect(await appearance(dp)).toEqual(previewed);
  });
}

test("the range follows the preview's dungeon, and choices outlive the dialog", async ({ page, dp }) => {
  const { preview, element, choice } = await openDialog(page, dp, "");
  await preview.set({ dungeon: gridOf(4, 4, () => -1), speed: 2 });
  await expect(choice("To step")).toHaveValue("23");
  await choice("To step").fill("20");
  await choice("Code").check();
  await expect(element).toHaveValue(/range="0-20" speed="2" panels="[^"]*code"/);
  const written = await element.inputValue();
  await page.keyboard.press("Escape");
  await openDialog(page, dp);
  await expect(element).toHaveValue(written);

  await page.keyboard.press("Escape");
  await dp.set({ dungeon: [[-1, -2]] });
  await openDialog(page, dp);
  await expect(element).toHaveValue(/dungeon="\[\[-1,-2\]\]" panels="[^"]*code"/);
});

test("Walk is offered no code, and the controls are never all that is left", async ({ page, dp }) => {
  const { choice } = await openDialog(page, dp, "#mode=walk&panels=code+controls");
  await expect(choice("Code")).toHaveCount(0);
  for (const name of ["Table", "Explanation", "Dungeon"]) await choice(name).click();
  await expect(choice("Dungeon")).toBeChecked();
});

test("in the single file, no mode is empty and Compare has a choice of method", async ({ page, dp }) => {
  await openDialog(page, dp, "#panels=code");
  const codeAlone = await saveSingleFile(page, "code.html");
  await page.goto("about:blank");
  await openDialog(page, dp, "#mode=compare");
  for (const file of [await saveSingleFile(page), codeAlone]) {
    await page.goto(pathToFileURL(file).href);
    await page.getByLabel("Activities").selectOption("walk");
    await expect(dp.room(0, 0)).toBeVisible();
    await page.getByLabel("Activities").selectOption("compare");
    await page.getByLabel("Method").selectOption("best-sum");
    await expect(dp.explanation).toContainText("It says 8");
  }
});

test("the iframe for 4×7 is whole at any width, even without its style", async ({ page, dp, host }) => {
  const { frame } = await openDialog(page, dp, `#dungeon=${gridOf(4, 7, (row, col) => row - col).join(";")}`);
  const snippet = await frame.inputValue();
  for (const [html, leastScale] of [
    [snippet, 0.85],
    [snippet.replace(/height: .*?;/, ""), 0.5],
  ]) {
    await host(html, { script: "" });
    const { element } = playground(page.frameLocator("iframe"));
    for (const width of [320, 375, 480, 590, 610, 1280]) {
      await page.setViewportSize({ width, height: 900 });
      const fits = (node, leastScale) => {
        const { bottom, right, height } = node.getBoundingClientRect();
        return (
          bottom <= innerHeight + 1 && right <= innerWidth + 1 && height >= leastScale * node.offsetHeight
        );
      };
      await frames(page);
      await expect.poll(() => element.evaluate(fits, leastScale), `${width} px`).toBe(true);
    }
  }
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
  await expect(element).toHaveValue(/\]\]" range="4-6" autoplay loop panels="table" readonly /);
  await expect(frame).toHaveValue(
    /;-1,-10,1;.*range=4-6&amp;autoplay&amp;loop&amp;panels=table&amp;readonly&amp;theme=light&amp;lang=en/,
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

test("says what it leaves out of Walk and Predict, as Link does", async ({ page, dp }) => {
  for (const [mode, action] of [
    ["walk", "Show the map"],
    ["predict", "Hint"],
  ]) {
    await dp.open(`#mode=${mode}`);
    await dp.button(action).click();
    for (const feature of ["Embed", "Link"]) {
      await dp.share(feature);
      await expect(page.getByRole("dialog")).toContainText(/open map in Walk.*their order in Predict/);
      await page.keyboard.press("Escape");
    }
  }
});
