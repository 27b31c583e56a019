// Whatever code a student typed can still be reached.

import { readFileSync } from "node:fs";
import { openDebug } from "./debug-page.js";
import { expect, test } from "./fixtures.js";

/** Opens each version in the menu, and gives their texts. */
async function reachable({ earlier, editor }) {
  const texts = [];
  for (const value of await earlier
    .locator("optgroup option")
    .evaluateAll((all) => all.map(({ value }) => value))) {
    await earlier.selectOption(value);
    texts.push(await editor.textContent());
  }
  return texts;
}

/** What one tab stores reaches another a moment later. */
const allStored = (page) => page.evaluate(() => Object.values(localStorage).join());

async function append({ editor }, text) {
  await editor.press("ControlOrMeta+End");
  await editor.page().keyboard.insertText(text);
}

for (const [version, { stored, opens, keeps }] of Object.entries(
  JSON.parse(readFileSync("tests/data/code-records.json", "utf8")),
)) {
  test(`code stored in ${version} opens whole, is never run by itself, and outlives an edit`, async ({
    page,
  }) => {
    await page.goto("embed.html");
    await page.evaluate((stored) => {
      for (const [key, record] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(record));
    }, stored);
    const check = await openDebug(page);
    await expect(check.editor).toHaveText(opens);
    await expect(check.headline).toHaveText("Nothing checked yet");
    await append(check, " // new");
    await page.reload();
    await expect(check.editor).toHaveText(`${opens} // new`);
    expect(await reachable(check)).toEqual([`${opens} // new`, ...keeps]);
  });
}

test("a second tab destroys nothing, and a checked version can be reopened", async ({ page, context }) => {
  const first = await openDebug(page);
  await first.run("const f = (d) => 1;", "wrong");
  const second = await openDebug(await context.newPage());
  await append(first, " // first");
  await second.button("Check my code").click();
  await append(second, " // second");
  await expect.poll(() => allStored(page)).toContain("// second");
  await page.reload();
  await expect(first.editor).toHaveText("const f = (d) => 1; // first");
  expect(await reachable(first)).toEqual([
    "const f = (d) => 1; // second",
    "const f = (d) => 1; // first",
    "const f = (d) => 1;",
  ]);

  await first.earlier.selectOption({ index: 1 });
  page.once("dialog", (dialog) => dialog.accept());
  await first.earlier.selectOption("delete");
  await expect(first.editor).toContainText("var calculateMinimumHP");
  // The tab that still shows the deleted code hears of it, and keeps it again.
  await expect.poll(() => allStored(page)).toContain("// second");
  await second.editor.page().reload();
  await expect(second.editor).toHaveText("const f = (d) => 1; // second");
});

test("a seeded journey through two tabs loses no code", async ({ page, context }) => {
  const tabs = [await openDebug(page), await openDebug(await context.newPage())];
  let seed = 14;
  const pick = (options) => {
    seed = (seed * 48271) % 2147483647;
    return options[seed % options.length];
  };
  const typed = [];
  const fresh = () => `mark${typed.push(`mark${typed.length + 1}x`)}x`;
  const actions = [
    (tab) => tab.write(`const ${fresh()} = (d) => 1;`),
    (tab) => tab.write(`func ${fresh()}(d [][]int) int`),
    (tab) => append(tab, ` /* ${fresh()} */`),
    (tab) => append(tab, ` /* ${fresh()} */`),
    (tab) => tab.editor.page().reload(),
    (tab) => tab.language.selectOption(pick(["go", "javascript", "java"])),
    async (tab) => (await tab.earlier.count()) && tab.earlier.selectOption({ index: 1 }),
  ];
  for (let turn = 0; turn < 40; turn++) await pick(actions)(pick(tabs));
  const lostFrom = (text) => typed.filter((mark) => !text.includes(mark));
  await expect.poll(async () => lostFrom(await allStored(page))).toEqual([]);
  await page.reload();
  await expect(tabs[0].earlier).toBeVisible();
  expect(lostFrom((await reachable(tabs[0])).join())).toEqual([]);
});

test("it says when storage is full or blocked, and saves again when it is cleared", async ({
  page,
  context,
}) => {
  const check = await openDebug(page);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2)
      try {
        localStorage.setItem(`filler${size}`, "x".repeat(size));
      } catch {}
  });
  await check.write("const kept = (d) => 1;");
  await expect(check.tab.getByRole("alert")).toContainText("storage is full");
  const other = await context.newPage();
  await other.goto("embed.html");
  await other.evaluate(() => localStorage.clear());
  await expect(check.tab.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(check.editor).toHaveText("const kept = (d) => 1;");

  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  );
  await page.reload();
  await check.run("const f = (d) => 1;", "wrong");
  await expect(check.tab.getByRole("alert")).toContainText("blocks storage");
});
