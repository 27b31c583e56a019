import { CLASSIC } from "../oracle.js";
import { expect, paste, test } from "./fixtures.js";

const SMALL = [
  [3, -8, 1],
  [-6, 14, 2],
];

test("a pasted judge's case goes in as it is, and can be undone", async ({ page, dp }) => {
  await dp.open();
  await paste(page, "输入：dungeon = [[3,−8,1],[-6,14,2]]\n输出：4");
  await expect.poll(() => dp.read("dungeon")).toEqual(SMALL);
  await dp.button("Undo").click();
  expect(await dp.read("dungeon")).toEqual(CLASSIC);
});

test("a room takes a pasted number, and the board a pasted spreadsheet", async ({ page, dp }) => {
  await dp.open();
  await dp.room(0, 0).click();
  await paste(page, "-42");
  await page.keyboard.press("Enter");
  expect((await dp.read("dungeon"))[0]).toEqual([-42, -3, 3]);
  await paste(page, "3\t-8\t1\r\n-6\t14\t2\r\n");
  await expect.poll(() => dp.read("dungeon")).toEqual(SMALL);
});

test("text with two readings shows both and waits", async ({ page, dp }) => {
  await dp.open();
  await paste(page, "3 2\n3 -8\n-6 14\n0 -9");
  await expect(page.getByRole("dialog")).toContainText("can be read in 2 ways");
  expect(await dp.read("dungeon")).toEqual(CLASSIC);
  await dp.button("Use this 4 × 2").click();
  expect(await dp.read("dungeon")).toEqual([
    [3, 2],
    [3, -8],
    [-6, 14],
    [0, -9],
  ]);
});

test("unreadable text is explained in the page's language, and nothing is lost", async ({ page, dp }) => {
  await dp.open("#lang=zh");
  const text = "1,2\n3,x&lt;img";
  await dp.button("粘贴").click();
  await page.getByRole("dialog").getByRole("textbox").fill(text);
  await dp.button("读取").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(/第 2 行第 3 列：x.* 不是数字/);
  await page.keyboard.press("Escape");
  await expect(dp.button("粘贴")).toBeFocused();
  await dp.button("粘贴").click();
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(text);
  expect(await dp.read("dungeon")).toEqual(CLASSIC);
});

test("opens files in UTF-8, UTF-16 and GBK", async ({ page, dp }) => {
  await dp.open();
  const text = "3，-8，1\r\n-6，14，2";
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  const gbk = Buffer.from(text.replaceAll("，", "\xa3\xac"), "latin1");
  for (const buffer of [
    Buffer.from(`\ufeff${text}`),
    utf16,
    utf16.subarray(2),
    Buffer.from(utf16).swap16(),
    gbk,
  ]) {
    await dp.set({ dungeon: CLASSIC });
    await dp.button("Paste").click();
    await page.locator("[type=file]").setInputFiles({ name: "cave.csv", mimeType: "text/csv", buffer });
    await expect(page.getByRole("dialog")).toBeHidden();
    expect(await dp.read("dungeon")).toEqual(SMALL);
  }
});

test("a file can be dropped anywhere on the page", async ({ page, dp }) => {
  await dp.open();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["3 -8 1\n-6 14 2"], "cave.txt"));
    return transfer;
  });
  await page.locator("header").dispatchEvent("drop", { dataTransfer });
  await expect.poll(() => dp.read("dungeon")).toEqual(SMALL);
});

test("what is copied in any format pastes back as the same dungeon", async ({ page, context, dp }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await dp.open();
  const copies = new Set();
  for (const format of ["JSON", "Python", "Java / C++", "Go", "Rust", "CSV", "Markdown", "Judge input"]) {
    await dp.share("Copy as");
    await page.getByLabel("Format").selectOption(format);
    await page.getByRole("dialog").getByRole("button", { name: "Copy" }).click();
    await expect(page.getByRole("dialog").getByRole("button", { name: "Copied" })).toBeVisible();
    copies.add(await page.evaluate(() => navigator.clipboard.readText()));
    await page.keyboard.press("Escape");
    await dp.set({ dungeon: "[[0]]" });
    await page.keyboard.press("ControlOrMeta+V");
    await expect.poll(() => dp.read("dungeon")).toEqual(CLASSIC);
  }
  expect(copies.size).toBe(8);
});
