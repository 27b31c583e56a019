// The recipes of docs/embedding.md, built from its own snippets in the real tools.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { snippets } from "../guide.js";
import { lacking } from "../tools.js";
import { expect, test } from "./fixtures.js";
import { editClassic, frames } from "./host-page.js";

/** Makes a folder with these files and the script, and returns its path. */
function project(files) {
  const folder = test.info().outputPath("project");
  cpSync("dist/dungeon-dp.js", join(folder, "dungeon-dp.js"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const open = (page, ...path) => page.goto(pathToFileURL(join(...path)).href);

/** Edits a room, then presses the keys that hosts take for their own. */
async function typeIn(page, dp) {
  const address = page.url();
  await editClassic(page);
  await dp.explanation.click();
  for (const key of ["Home", "ArrowRight", "ArrowRight", "ArrowLeft", "s", "n", "p", "/", "?"])
    await page.keyboard.press(key);
  await frames(page);
  expect(await dp.read("step")).toBe(1);
  await expect(dp.explanation).toBeFocused();
  expect(page.url()).toBe(address);
}

test("plain HTML", async ({ page, dp }) => {
  await open(page, project({ "page.html": snippets("Plain HTML")[0] }), "page.html");
  await typeIn(page, dp);
});

test("mdBook", async ({ page, dp }) => {
  const reason = lacking("mdbook");
  test.skip(!!reason, reason);
  const [config, element] = snippets("mdBook");
  const book = project({
    "book.toml": config,
    "src/SUMMARY.md": "- [One](one.md)\n- [Two](part/two.md)\n- [Three](three.md)\n",
    "src/part/two.md": ["# Two", element, ...snippets("Examples")].join("\n\n"),
  });
  execFileSync("mdbook", ["build", book], { stdio: "pipe" });
  await open(page, book, "book", "part", "two.html");
  await typeIn(page, dp);

  const [, excerpt, quiz, board] = await page.locator("dungeon-dp").all();
  await excerpt.scrollIntoViewIfNeeded();
  await expect(excerpt).toHaveJSProperty("step", 6);
  await quiz.locator(".answer").click();
  await page.keyboard.type("6\n");
  await expect(quiz).toHaveJSProperty("step", 1);
  await expect(board).toHaveJSProperty("minHealth", 3);
  await expect(page.locator("[part=notice]")).toHaveCount(0);

  await page.getByRole("button", { name: "Change theme" }).click();
  await page.getByRole("menuitem", { name: "Navy" }).click();
  await expect(dp.element.locator(".root")).toHaveAttribute("data-theme", "dark");
});

test("reveal.js", async ({ page, dp }) => {
  const deck = project({ "slides.html": snippets("reveal.js")[0] });
  for (const file of ["reveal.js", "reveal.css", "theme/black.css"])
    cpSync(join("node_modules", "reveal.js", "dist", file), join(deck, "dist", file));
  await open(page, deck, "slides.html");
  await expect(page.locator(".reveal.ready")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await typeIn(page, dp);
  await expect(page.locator("section.present dungeon-dp .root")).toHaveAttribute("data-theme", "dark");
  await expect(dp.button("Play")).toBeInViewport();
});
