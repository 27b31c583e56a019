// The pages that <dungeon-dp> has to survive, and the manners that it keeps there.

import { copyFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, playground, scrollsSideways } from "./fixtures.js";
import { editClassic, frames, SCRIPT, test } from "./host-page.js";

const ELEMENT = "<dungeon-dp></dungeon-dp>";
const STRICT = "default-src 'none'; img-src 'self'; style-src 'self'; script-src 'self'";

/** Keeps the memory of each wasm instance that the page makes, in `window.memories`. */
function watchWasm(page) {
  return page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.memories = [];
    WebAssembly.instantiate = async (...args) => {
      const made = await instantiate(...args);
      window.memories.push(made.instance.exports.memory);
      return made;
    };
  });
}

test("works from file://", async ({ page }) => {
  const file = test.info().outputPath("page.html");
  copyFileSync("dist/dungeon-dp.js", test.info().outputPath("dungeon-dp.js"));
  writeFileSync(file, SCRIPT + ELEMENT);
  await page.goto(pathToFileURL(file).href);
  await editClassic(page);
});

test("embed.html works in a sandboxed frame, as its link says", async ({ page, host }) => {
  const link =
    "embed.html#dungeon=-2,-3,3;-5,-10,1;10,30,-5&step=end&lang=zh&panels=dungeon+table&theme=dark";
  await host(`<iframe sandbox="allow-scripts" src="${link}" width="720" height="500"></iframe>`);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("grid", { name: "地下城" })).toBeVisible();
  await expect(frame.locator(".root")).toHaveAttribute("data-theme", "dark");
  await expect(frame.locator("[part=controls]")).toHaveCount(0);
  await editClassic(page, frame);
});

test("embed.html follows its link and the system's theme, and tells of a bad link", async ({ page, dp }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await dp.open("embed.html#dungeon=-4,1");
  await expect(page.locator(".root")).toHaveAttribute("data-theme", "dark");
  expect(await dp.read("minHealth")).toBe(5);
  await page.goto("embed.html#dungeon=1,2;3");
  await expect(page.getByRole("alert")).toContainText("could not be read");
  await expect(dp.element).toHaveCount(0);
});

test("works in every mode, and with a heat map, under a strict content security policy", async ({
  page,
  host,
  dp,
}) => {
  await host(ELEMENT, { headers: { "content-security-policy": `${STRICT} 'wasm-unsafe-eval'` } });
  await editClassic(page);
  for (const mode of ["predict", "walk", "compare", "watch"]) await dp.set({ mode, step: "end" });
  await dp.set({ dungeon: Array(200).fill(Array(200).fill(-1)) });
  await expect(dp.element.locator("canvas").first()).toBeVisible();
  await dp.button("Paste").click();
  await expect(dp.element.locator("dialog")).toHaveCSS("border-radius", "14px");
});

for (const [cause, arrange] of Object.entries({
  "is missing": (page) => page.addInitScript(() => delete window.WebAssembly).then(() => ({})),
  "is forbidden": () => ({ headers: { "content-security-policy": STRICT } }),
})) {
  test(`says so when WebAssembly ${cause}`, async ({ page, host, dp, events }) => {
    await host('<dungeon-dp method="memo" autoplay></dungeon-dp>', await arrange(page));
    await expect(dp.element.getByRole("alert")).toContainText("needs WebAssembly");
    expect(await events()).toMatchObject([{ type: "dungeon-error", code: "no-wasm" }]);
    expect(await dp.element.evaluate((node) => node.ready.catch(({ code }) => code))).toBe("no-wasm");
    await dp.set({ step: 3, dungeon: [[1]] });
    expect([await dp.read("method"), await dp.read("minHealth")]).toEqual(["memo", undefined]);
  });
}

test("keeps its characters on a page that is not UTF-8", async ({ page, host, dp }) => {
  await host('<dungeon-dp lang="zh" step="1"></dungeon-dp>', { charset: "windows-1252" });
  expect(await page.evaluate(() => document.characterSet)).toBe("windows-1252");
  await expect(dp.button("播放")).toBeVisible();
  await expect(dp.room(0, 1)).toHaveText("−3");
  const note = dp.element.locator(".caption .note").first();
  await expect(note).toContainText("点击房间");
  await expect(dp.room(0, 0).locator(".text")).toHaveText("−2");
});

test("keys typed in it do not reach the host, whose own keys it ignores", async ({ page, host, dp }) => {
  await host(ELEMENT);
  await page.keyboard.press("ArrowRight");
  expect(await dp.read("step")).toBe(0);
  await page.evaluate(() => {
    window.keys = [];
    for (const type of ["keydown", "keypress", "keyup"])
      document.addEventListener(type, ({ key }) => window.keys.push(key));
  });
  for (const target of [dp.room(0, 0), dp.explanation, dp.button("Step forward"), dp.button("Paste")]) {
    await target.click();
    for (const key of ["ArrowRight", "s", "n", "p", "/", "?", "Space", "Escape"])
      await page.keyboard.press(key);
  }
  expect(await page.evaluate(() => window.keys)).toEqual([]);
});

test("twenty share one wasm instance and no state, even if the script runs twice", async ({ page, host }) => {
  await watchWasm(page);
  const rooms = Array.from({ length: 20 }, (_, index) => index);
  await host(rooms.map((room) => `<dungeon-dp dungeon="[[${-room}]]"></dungeon-dp>`).join("") + SCRIPT);
  const answers = await page.locator("dungeon-dp").evaluateAll((all) => all.map((node) => node.minHealth));
  expect(answers).toEqual(rooms.map((room) => room + 1));
  expect(await page.evaluate(() => window.memories.length)).toBe(1);
});

test("fits its container once a closed <details> opens, and as that resizes", async ({ page, host, dp }) => {
  await host(
    `<details style="width: 300px"><summary>More</summary><div style="display: flex">${ELEMENT}</div></details>`,
  );
  await page.getByText("More", { exact: true }).click();
  const right = async (locator) => locator.evaluate((node) => node.getBoundingClientRect().right);
  await expect.poll(() => right(dp.cell(2, 2))).toBeLessThan(308);
  await editClassic(page);
  await page.locator("details").evaluate((node) => node.style.setProperty("width", "800px"));
  await expect.poll(() => right(dp.cell(2, 2))).toBeGreaterThan(600);
  expect(await right(dp.element)).toBe(808);
});

test("keeps its dungeon, step and undo when removed and put back", async ({ page, host, dp }) => {
  await host('<dungeon-dp step="4"></dungeon-dp>');
  await editClassic(page);
  const element = await dp.element.elementHandle();
  await element.evaluate((node) => node.remove());
  await frames(page);
  await element.evaluate((node) => document.body.append(node));
  await dp.button("Step forward").click();
  expect([await dp.read("minHealth"), await dp.read("step")]).toEqual([4, 5]);
  await dp.button("Undo").click();
  expect(await dp.read("minHealth")).toBe(7);
});

test("frees its wasm memory when removed, though the host still holds it", async ({ page, host }) => {
  await watchWasm(page);
  await host("");
  const sizes = await page.evaluate(async () => {
    window.held = [];
    const sizes = [];
    for (let round = 0; round < 8; round++) {
      const element = document.body.appendChild(document.createElement("dungeon-dp"));
      element.dungeon = { rows: 600, cols: 600, cells: new Int32Array(600 * 600) };
      await element.ready;
      element.remove();
      window.held.push(element);
      await new Promise(requestAnimationFrame);
      sizes.push(window.memories[0].buffer.byteLength);
    }
    return sizes;
  });
  expect(sizes.at(-1)).toBe(sizes[2]);
});

test("a self-closed tag does not hide the rest of the page", async ({ page, host }) => {
  await host('<dungeon-dp dungeon="[[-1]]" /><p>The rest</p><dungeon-dp dungeon="[[-2]]" />');
  await expect(page.getByText("The rest")).toBeVisible();
  await expect(page.getByRole("grid", { name: "Dungeon" })).toHaveCount(2);
});

test("keeps properties that were set before the script loaded", async ({ page, host, dp }) => {
  await host('<dungeon-dp dungeon="[[0]]" step="0"></dungeon-dp>', { script: "" });
  await dp.set({ dungeon: [[-4, -1]], step: "end", readonly: true, panels: "table" });
  await page.addScriptTag({ url: "dungeon-dp.js" });
  await expect.poll(() => dp.board("table")).toBe("6 2");
  await dp.set({ step: 1 });
  expect(await dp.board("table")).toBe(". 2");
});

test("looks the same under aggressive host CSS", async ({ page, host, dp }) => {
  await host('<dungeon-dp step="5"></dungeon-dp>');
  const looks = () =>
    dp.element.locator(".cards *").evaluateAll((all) =>
      all.map((node) => {
        const { width, height } = node.getBoundingClientRect();
        const { color, font, letterSpacing, textAlign, textTransform, direction } = getComputedStyle(node);
        const size = [width, height].map((pixels) => pixels.toFixed(1));
        return [size, color, font, letterSpacing, textAlign, textTransform, direction].join();
      }),
    );
  await page.emulateMedia({ reducedMotion: "reduce" });
  await frames(page);
  const before = await looks();
  await page.addStyleTag({
    content: `* { font: italic 40px/3 cursive !important; color: red !important; letter-spacing: 5px; direction: rtl;
      text-align: center; text-transform: uppercase; white-space: pre; --ink: red; --room: 1px; --line: red }
      div, button, input, svg, .cell { display: none !important }`,
  });
  await frames(page);
  expect(await looks()).toEqual(before);
});

test("leaves the host's focus, scroll position, address, storage and globals alone", async ({
  page,
  host,
  dp,
}) => {
  await host(
    `<input autofocus><div style="height: 500px"></div>${ELEMENT}<div style="height: 200vh"></div>`,
    { script: "" },
  );
  await page.locator("body > input").focus();
  const traces = () =>
    page.evaluate(async () => ({
      focus: document.activeElement.localName,
      scroll: [scrollX, scrollY],
      address: [location.href, history.length],
      stored: [localStorage.length, sessionStorage.length, document.cookie, await indexedDB.databases()],
      styles: [document.styleSheets.length, document.adoptedStyleSheets.length],
      // Lit lists its version there, for its own tools.
      globals: Object.keys(window).filter((name) => name !== "litHtmlVersions"),
    }));
  const before = await traces();
  await page.addScriptTag({ url: "dungeon-dp.js" });
  await dp.set({ method: "memo", speed: 50, autoplay: true });
  await expect(dp.button("Replay")).toBeVisible();
  for (const mode of ["predict", "walk", "compare"]) await dp.set({ mode, dungeon: [[-1, -2]] });
  expect(await traces()).toEqual(before);
  expect(await scrollsSideways(page)).toBe(false);
});

test("Tab passes through it in every mode", async ({ page, host, dp }) => {
  await host(`<a href="#before">Before</a>${ELEMENT}<a href="#after">After</a>`);
  for (const mode of ["watch", "predict", "walk", "compare"]) {
    await dp.set({ mode });
    await page.getByRole("link", { name: "Before" }).focus();
    let presses = 0;
    do await page.keyboard.press("Tab");
    while (++presses < 40 && (await dp.element.evaluate((node) => node === document.activeElement)));
    await expect(page.getByRole("link", { name: "After" }), mode).toBeFocused();
  }
});

test("a click finds its room on a slide that is scaled", async ({ page, host }) => {
  await host(`<div style="width: 900px; scale: 0.6">${ELEMENT}</div>`);
  await editClassic(page);
  expect(await playground(page).board("dungeon")).toBe("-2 -3 3 / -1 -10 1 / 10 30 -5");
});
