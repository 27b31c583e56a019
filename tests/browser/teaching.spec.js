// Worksheets, read back from the PDF that the browser prints, and Present.

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { gridOf, oracle } from "../oracle.js";
import { lacking } from "../tools.js";
import { expect, PHONE, playground, test, violations } from "./fixtures.js";

async function choose(page, name) {
  await page.locator(".menu > button").click();
  await page.locator(".menu").getByRole("button", { name }).click();
}

async function worksheets({ page, dp }, numbers, hash = "") {
  await page.goto("about:blank");
  await dp.open(hash);
  await choose(page, /Worksheets|练习卷/);
  const dialog = page.locator("dialog.worksheets");
  for (const [index, number] of numbers.entries())
    await dialog.locator("input").nth(index).fill(String(number));
  const print = dialog.locator("button.primary");
  return {
    dialog,
    print,
    /** The text of each printed page. */
    async pages(part, format = "A4") {
      await dialog.getByRole("combobox").selectOption(part);
      await expect(print).toBeEnabled();
      const input = await page.pdf({ format, path: test.info().outputPath(`${part}-${format}.pdf`) });
      const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" });
      return text.normalize("NFKC").replaceAll("−", "-").split("\f").slice(0, -1);
    },
  };
}

/** The lines that are a row number and then only numbers. Column numbers are none, since they count up. */
function rowsIn(text, leastLength) {
  const lines = text.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  return lines.filter(
    (line) => line.length >= leastLength && !line.some(Number.isNaN) && !line.join().startsWith("0,1,2,3"),
  );
}

test.describe("printed", () => {
  test.beforeEach(() => test.skip(!!lacking("pdftotext"), "pdftotext is not installed"));

  test("each sheet has its own dungeon and no answer, and the key solves it", async ({ page, dp }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    const { pages } = await worksheets({ page, dp }, [6, 3, 4, 174]);
    const sheets = await pages("sheets");
    const dungeons = sheets.map((text) => rowsIn(text, 5).map((row) => row.slice(1, 5)));
    expect(new Set(dungeons.map(String)).size).toBe(6);
    const solutions = (await pages("key"))
      .join("")
      .split(/(?=Sheet \d+:)/)
      .slice(1);
    const links = await page.locator(".printout a").evaluateAll((all) => all.map(({ href }) => href));
    for (const [index, grid] of dungeons.entries()) {
      expect(sheets[index]).toContain(`sheet ${index + 1}`);
      expect(rowsIn(sheets[index], 7)).toEqual([]);
      expect(solutions[index]).toContain(`Sheet ${index + 1}: he needs ${oracle(grid)}.`);
      const needs = gridOf(3, 4, (row, col) => oracle(grid.slice(row).map((rooms) => rooms.slice(col))));
      expect(rowsIn(solutions[index], 10)).toEqual(
        grid.map((rooms, row) => [row, ...rooms, row, ...needs[row]]),
      );
      let [row, col] = [0, 0];
      const walked = solutions[index]
        .match(/[→↓]/g)
        .map((move) => (move === "→" ? grid[row][++col] : grid[++row][col]));
      expect([row, col, oracle([[grid[0][0], ...walked]])]).toEqual([2, 3, oracle(grid)]);
      expect(solutions[index].replace(/\s/g, "")).toContain(links[index]);
    }
    await page.goto("about:blank");
    await page.goto(links[4]);
    await expect(dp.explanation).toContainText(`He needs ${oracle(dungeons[4])} health.`);
    expect(await dp.read("dungeon")).toEqual(dungeons[4]);

    expect(await (await worksheets({ page, dp }, [3, 3, 4, 174])).pages("sheets")).toEqual(
      sheets.slice(0, 3),
    );
    expect(await (await worksheets({ page, dp }, [1, 3, 4, 175])).pages("sheets")).not.toEqual(
      sheets.slice(0, 1),
    );
  });

  for (const [lang, title] of [
    ["en", "sheet2"],
    ["zh", "第2份"],
  ]) {
    test(`a sheet of any shape takes one page, in ${lang}`, async ({ page, dp }) => {
      const { dialog, pages } = await worksheets({ page, dp }, [2], `#lang=${lang}`);
      for (const size of [
        [12, 12],
        [12, 2],
        [2, 12],
        [5, 5],
        [7, 9],
      ]) {
        for (const [index, side] of size.entries())
          await dialog
            .locator("input")
            .nth(index + 1)
            .fill(String(side));
        for (const format of ["A4", "Letter"]) {
          const printed = await pages("sheets", format);
          expect(printed, `${size} on ${format}`).toHaveLength(2);
          expect(printed[1].replace(/\s/g, "")).toContain(title);
        }
      }
    });
  }
});

test("a bad order is refused, and closing gives the site back to the printer", async ({ page, dp }) => {
  const { dialog, print } = await worksheets({ page, dp }, [2, 13]);
  await expect(dialog.getByRole("alert")).toHaveText("“Rows” takes a whole number from 2 to 12.");
  await expect(print).toBeDisabled();
  await dialog.getByLabel("Rows").fill("5");
  await expect(print).toBeEnabled();
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await page.emulateMedia({ media: "print" });
  await expect(dp.element).toBeVisible();
  await page.emulateMedia({ media: "screen" });
  await choose(page, "Worksheets");
  await expect(dialog.getByLabel("Rows")).toHaveValue("5");
});

test("Present fills the screen, steps by a clicker, and leaves the playground at its step", async ({
  page,
  dp,
}) => {
  await dp.open("#step=3");
  await choose(page, "Present");
  const slide = page.locator(".present > .slide");
  await expect.poll(() => slide.evaluate((node) => node === document.fullscreenElement)).toBe(true);
  await playground(slide).room(0, 0).click();
  for (const key of ["PageDown", "PageDown", "PageDown", "PageUp", "c"]) await page.keyboard.press(key);
  await expect(slide).toContainText("dp[1][1] = max(1, min(5, 1) − (−10)) = 11");
  await expect.poll(() => playground(slide).board("table")).toBe(". . . / . 11 5 / 1 1 6");
  const size = (selector) =>
    slide
      .locator(selector)
      .first()
      .evaluate((node) => Number.parseFloat(getComputedStyle(node).fontSize));
  expect(await size(".slide-formula")).toBeGreaterThanOrEqual(32);
  expect(await size(".lit")).toBeGreaterThanOrEqual(20);
  expect(await violations(page)).toEqual([]);
  await page.evaluate(() => document.exitFullscreen());
  await expect(slide).toHaveCount(0);
  expect(await dp.read("step")).toBe(5);
});

test("in Present, the boards, the words and the lit line of every method fit 1280×720", async ({
  page,
  dp,
}) => {
  await dp.open();
  await choose(page, "Present");
  await expect(page.locator(".present > .slide")).toBeFocused();
  await page.keyboard.press("c");
  const cutOff = await page.locator(".present > .slide").evaluate(async (slide, methods) => {
    const element = slide.querySelector("dungeon-dp");
    const found = [];
    for (const method of methods) {
      element.method = method;
      for (const step of [0, 2, 5, 8, "end"]) {
        element.step = step;
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        const [lit, code] = [".lit", ".slide-code"].map((part) =>
          slide.querySelector(part)?.getBoundingClientRect(),
        );
        if (lit && (lit.top < code.top - 1 || lit.bottom > code.bottom + 1))
          found.push(`${method} ${step} lit`);
        for (const part of slide.querySelectorAll(".slide-top, .slide-words"))
          if (part.scrollHeight > part.clientHeight + 1) found.push(`${method} ${step} ${part.className}`);
      }
    }
    return found;
  }, readdirSync("www/listings"));
  expect(cutOff).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Present steps by its buttons", async ({ page, dp }) => {
    await dp.open();
    await choose(page, "Present");
    await page.locator(".slide-bar button").nth(1).tap();
    await page.locator(".slide-bar").getByRole("button", { name: "Close" }).tap();
    await expect.poll(() => dp.read("step")).toBe(1);
  });
});

test("the sets that were printed outlast a reload and a new set", async ({ page, dp }) => {
  await page.addInitScript(() => Object.assign(window, { print() {} }));
  const { dialog, print } = await worksheets({ page, dp }, [2, 3, 4, 174]);
  await print.click();
  const sheet = await dialog.locator(".sheet").textContent();
  expect(sheet).toContain("3 × 4, seed 174");
  await dp.reload();
  await dp.share("Worksheets");
  await expect(dialog.locator(".sheet")).toHaveText(sheet);
  await dialog.getByRole("button", { name: "New set" }).click();
  await expect(dialog.locator(".sheet")).not.toContainText("seed 174");
  await dialog.getByRole("button", { name: /2 of 3 × 4, seed 174/ }).click();
  await expect(dialog.locator(".sheet")).toHaveText(sheet);
  await expect(dialog.getByLabel("Seed")).toHaveValue("174");
});

test("Present's clicker outlives the code that had the focus, and its strip grows with the screen", async ({
  page,
  dp,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await dp.open("#method=memo&step=3");
  await dp.share("Present");
  const slide = page.locator(".slide");
  await expect(slide.locator(".strip")).toHaveCSS("font-size", "33px");
  await page.keyboard.press("c");
  await slide.locator(".slide-code").click();
  for (const key of ["c", "PageDown"]) await page.keyboard.press(key);
  await expect(slide).toContainText("step 4 of");
});

test("on a phone, Present's whole counter is on the screen", async ({ page, dp }) => {
  await page.setViewportSize(PHONE.viewport);
  await dp.open(`#method=recursion&step=12345&dungeon=${gridOf(9, 9, () => -1).join(";")}`);
  await dp.share("Present");
  for (const part of await page.locator(".slide-bar > :not(.slide-keys)").all())
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".slide-progress")).toContainText("step 12,345 of");
});

test("on a phone, Present has both boards and the strip in view, and a reload keeps its step", async ({
  page,
  dp,
}) => {
  await page.setViewportSize(PHONE.viewport);
  for (const [side, fields] of [
    [6, "mode=compare"],
    [8, "method=table"],
    [6, "method=memo"],
  ]) {
    await dp.open(`#${fields}&dungeon=${gridOf(side, side, (row, col) => row - col).join(";")}`);
    await dp.share("Present");
    await expect(page.locator(".slide .sheet")).toHaveCount(2);
    for (const part of await page.locator(".slide").locator(".sheet, .strip").all())
      await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  for (let step = 0; step < 4; step++) await page.keyboard.press("PageDown");
  await dp.reload();
  expect(await dp.read("step")).toBe(4);
});
