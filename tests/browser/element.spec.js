// The public surface of <dungeon-dp>. Whatever these tests name is a promise to authors.

import { readFileSync } from "node:fs";
import { expect, violations } from "./fixtures.js";
import { editClassic, frames, test } from "./host-page.js";

const ATTRIBUTES = "autoplay dungeon health lang loop method mode panels range readonly speed step theme";
const MEMBERS =
  "answer autoplay dungeon health length loop method minHealth mode panels pause play range readonly ready speed step theme";
const PANELS = ["toolbar", "dungeon", "table", "explanation", "controls", "code", "chart"];
const TRAP = "[[1,-3,3],[0,-2,0],[-3,-3,-3]]";

const manifest = JSON.parse(readFileSync("lib/custom-elements.json", "utf8")).modules[0].declarations[0];
const names = (entries) => entries.map(({ name }) => name).sort();

/** Sets an attribute, or with `null` removes it. */
function attribute(dp, name, text) {
  return dp.element.evaluate(
    (node, [name, text]) => (text === null ? node.removeAttribute(name) : node.setAttribute(name, text)),
    [name, text],
  );
}

test("has exactly the attributes, members and events of its manifest", async ({ page, host }) => {
  await host("");
  const { attributes, members } = await page.evaluate(() => {
    const { observedAttributes, prototype } = customElements.get("dungeon-dp");
    const all = [
      ...Object.getOwnPropertyNames(prototype),
      ...Object.keys(document.createElement("dungeon-dp")),
    ];
    return {
      attributes: observedAttributes,
      members: all.filter((name) => !/^constructor$|Callback$/.test(name)),
    };
  });
  expect(attributes.sort().join(" ")).toBe(ATTRIBUTES);
  expect(members.sort().join(" ")).toBe(MEMBERS);
  expect(names(manifest.attributes)).toEqual(attributes);
  expect(names(manifest.members)).toEqual(members);
  expect(names(manifest.events)).toEqual([
    "dungeon-answer",
    "dungeon-change",
    "dungeon-error",
    "dungeon-step",
  ]);
});

test("with no attribute, shows the classic at its start", async ({ host, dp, events }) => {
  await host("<dungeon-dp></dungeon-dp>");
  expect(await dp.board("dungeon")).toBe("-2 -3 3 / -5 -10 1 / 10 30 -5");
  const defaults = {
    ...{ mode: "watch", method: "table", step: 0, range: null, speed: 1, health: null, theme: "auto" },
    ...{ autoplay: false, loop: false, readonly: false, panels: PANELS.join(" ") },
    ...{ length: 14, minHealth: 7, answer: 7 },
  };
  for (const [name, value] of Object.entries(defaults)) expect(await dp.read(name), name).toBe(value);
  expect(await events()).toEqual([]);
});

test("each setting is live as an attribute and as a property, and returns to its default", async ({
  host,
  dp,
}) => {
  await host("<dungeon-dp></dungeon-dp>");
  const root = dp.element.locator(".root");
  for (const [name, text, value, sign] of [
    ["mode", "walk", "walk", dp.button("Right")],
    ["mode", "predict", "predict", dp.button("Hint")],
    ["mode", "compare", "compare", root.locator(".cards.compare")],
    ["method", "memo", "memo", root.locator(".strip")],
    ["step", "5", 5, root.getByText("so he goes down").first()],
    ["range", "5-7", "5-7", root.getByText("so he goes down").first()],
    ["speed", "2", 2, root.locator("select:has(option[value='2']:checked)")],
    ["theme", "dark", "dark", dp.element.locator("[data-theme=dark]")],
    ["panels", "table", "table", root.locator(".side[hidden]")],
    ["readonly", "", true, root.locator("[data-board=dungeon] [aria-readonly=true]")],
  ]) {
    const initial = await dp.read(name);
    for (const [set, reset] of [
      [() => attribute(dp, name, text), () => attribute(dp, name, null)],
      [() => dp.set({ [name]: value }), () => dp.set({ [name]: null })],
    ]) {
      await set();
      await expect(sign, name).toBeAttached();
      await expect(dp.element).toHaveAttribute(name, text);
      expect(await dp.read(name)).toBe(value);
      await reset();
      await expect(sign, name).not.toBeAttached();
      expect(await dp.read(name)).toBe(initial);
    }
  }
});

test("takes a dungeon as text, rows or flat cells, and gives back a copy as rows", async ({
  host,
  dp,
  events,
}) => {
  await host('<dungeon-dp dungeon="-1 -2\n-3 -4" step="end"></dungeon-dp>');
  expect(await dp.board("table")).toBe("8 7 / 8 5");
  await attribute(dp, "dungeon", "dungeon = [[-5, 1]]");
  await expect.poll(() => dp.board("table")).toBe("6 1");
  await dp.set({ dungeon: [[-1], [-1]] });
  expect(await dp.board("table")).toBe("3 / 2");
  await dp.element.evaluate((node) => {
    node.dungeon = { rows: 1, cols: 2, cells: Int32Array.of(3, -9) };
    node.dungeon[0][0] = 100;
  });
  expect(await dp.read("dungeon")).toEqual([[3, -9]]);
  await attribute(dp, "dungeon", null);
  expect(await dp.read("minHealth")).toBe(7);
  expect((await events()).filter(({ type }) => type !== "dungeon-step")).toEqual([]);
});

test("answer is the method's own, and undefined at a step limit", async ({ host, dp }) => {
  await host(`<dungeon-dp dungeon="${TRAP}" method="greedy"></dungeon-dp>`);
  expect([await dp.read("answer"), await dp.read("minHealth")]).toEqual([5, 3]);
  await dp.set({ dungeon: Array(30).fill(Array(30).fill(0)), method: "recursion" });
  expect([await dp.read("answer"), await dp.read("minHealth")]).toEqual([undefined, 1]);
});

test("health is the knight's start in Walk", async ({ host, dp }) => {
  await host('<dungeon-dp mode="walk" health="41"></dungeon-dp>');
  await expect(dp.explanation).toContainText("39");
  await attribute(dp, "health", "999999999999999");
  await expect(dp.explanation).toContainText("997");
  expect(await dp.read("health")).toBe(999_999_999_999_999);
});

test("a property gives what the reader has chosen since, and setting it again wins", async ({ host, dp }) => {
  await host('<dungeon-dp step="2"></dungeon-dp>');
  await dp.button("Step forward").click();
  expect(await dp.read("step")).toBe(3);
  await dp.set({ step: 2 });
  expect(await dp.read("step")).toBe(2);
});

test("readonly refuses typing", async ({ page, host, dp }) => {
  await host("<dungeon-dp readonly></dungeon-dp>");
  await dp.room(1, 0).click();
  await page.keyboard.type("-1\n");
  expect(await dp.read("minHealth")).toBe(7);
  await expect(dp.button("Paste")).toHaveCount(0);
});

test("each panel can stand alone, down to one bare board", async ({ page, host, dp }) => {
  await host('<dungeon-dp step="end"></dungeon-dp>');
  const panel = (name) => dp.element.locator(`[part=${name}], [data-board=${name}]`);
  for (const alone of PANELS) {
    await dp.set({ panels: alone });
    for (const name of PANELS) await expect(panel(name)).toBeVisible({ visible: name === alone });
  }
  await dp.set({ panels: "table" });
  await expect(dp.element.getByRole("button")).toHaveCount(0);
  expect(await violations(page)).toEqual([]);
});

test.describe("playing", () => {
  const steps = async (events) => (await events()).map(({ step }) => step);

  /** The steps shown while the page's clock runs on. */
  async function runFor(page, events, seconds) {
    await page.clock.runFor(seconds * 1000);
    return steps(events);
  }

  test.beforeEach(async ({ page }) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
  });

  test("range with loop repeats one moment, and can be paused without controls", async ({
    page,
    host,
    dp,
    events,
  }) => {
    await host('<dungeon-dp range="3-5" loop autoplay panels="table"></dungeon-dp>');
    expect(await dp.read("step")).toBe(3);
    const shown = [];
    await expect.poll(async () => shown.push(...(await runFor(page, events, 5)))).toBeGreaterThan(5);
    expect(shown.slice(0, 6)).toEqual([4, 5, 3, 4, 5, 3]);
    await dp.button("Pause").dispatchEvent("click");
    expect(await runFor(page, events, 10)).toEqual([]);
    await attribute(dp, "step", "end");
    expect(await dp.read("step")).toBe(5);
  });

  test("play() and pause() start and stop it, and without loop it ends", async ({
    page,
    host,
    dp,
    events,
  }) => {
    await host("<dungeon-dp></dungeon-dp>");
    await dp.element.evaluate((node) => [node.play(), node.pause()]);
    expect(await runFor(page, events, 10)).toEqual([1]);
    await attribute(dp, "autoplay", "");
    await expect.poll(() => runFor(page, events, 30)).toContain(14);
    expect(await runFor(page, events, 10)).toEqual([]);
    await attribute(dp, "loop", "");
    await dp.element.evaluate((node) => node.play());
    expect((await runFor(page, events, 30)).join()).toContain("14,0,1");
  });

  test("waits while off screen, and goes on when scrolled to", async ({ page, host, dp, events }) => {
    await host('<div style="height: 300vh"></div><dungeon-dp autoplay loop></dungeon-dp>');
    expect(await runFor(page, events, 10)).toEqual([]);
    await dp.element.evaluate((node) => node.scrollIntoView());
    await expect.poll(() => runFor(page, events, 10)).not.toEqual([]);
    await page.evaluate(() => scrollTo(0, 0));
    await expect.poll(() => runFor(page, events, 10)).toEqual([]);
  });

  test("keeps no timer, frame or animation when idle", async ({ page, host, dp }) => {
    await host('<dungeon-dp autoplay range="0-2"></dungeon-dp>');
    await expect.poll(() => page.clock.runFor(10_000).then(() => dp.read("step"))).toBe(2);
    await page.evaluate(() => {
      window.scheduled = 0;
      for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
        const schedule = window[name];
        window[name] = (...args) => ++window.scheduled && schedule(...args);
      }
    });
    await page.clock.runFor(60_000);
    expect(await page.evaluate(() => window.scheduled)).toBe(0);
    await expect.poll(() => dp.element.evaluate((node) => node.shadowRoot.getAnimations().length)).toBe(0);
  });
});

test("its events leave a shadow root of the host's, with their details", async ({
  page,
  host,
  dp,
  events,
}) => {
  await host('<div><template shadowrootmode="open"><dungeon-dp></dungeon-dp></template></div>');
  await dp.button("Step forward").click();
  await editClassic(page);
  expect(await events()).toEqual([{ type: "dungeon-step", step: 1 }, { type: "dungeon-change" }]);

  await dp.set({ mode: "predict", step: 0 });
  await events();
  for (const answer of ["5", "6"]) {
    await dp.element.locator(".answer").fill(answer);
    await page.keyboard.press("Enter");
  }
  expect(await events()).toEqual([
    { type: "dungeon-answer", row: 2, col: 2, given: 5, correct: false },
    { type: "dungeon-answer", row: 2, col: 2, given: 6, correct: true },
    { type: "dungeon-step", step: 1 },
  ]);
});

test("a bad attribute gives a message and an event, until it is mended", async ({ host, dp, events }) => {
  await host("<dungeon-dp></dungeon-dp>");
  const notice = dp.element.locator("[part=notice]");
  const bad = {
    mode: "fly",
    method: "<b>x</b>",
    step: "-1",
    range: "7-3",
    speed: "1e-9",
    health: "0",
    panels: "map",
    theme: "red",
  };
  for (const [name, text] of Object.entries(bad)) {
    await attribute(dp, name, text);
    await expect(notice).toContainText(`“${text}” is not a valid ${name}. Try:`);
    await expect(dp.room(0, 0)).toBeVisible();
    expect(await events()).toEqual([
      { type: "dungeon-error", code: "bad-attribute", message: await notice.textContent() },
    ]);
    await attribute(dp, name, null);
    await expect(notice).toHaveCount(0);
  }
});

test("a bad dungeon shows its fault, and no other dungeon in its place", async ({ host, dp, events }) => {
  await host('<dungeon-dp dungeon="[[1,2],[3]]"></dungeon-dp>');
  await expect(dp.element.getByRole("alert")).toContainText("The dungeon could not be read.");
  await expect(dp.element.getByRole("grid")).toHaveCount(0);
  expect(await events()).toMatchObject([{ type: "dungeon-error", code: "ragged" }]);
  expect([await dp.read("dungeon"), await dp.read("minHealth")]).toEqual([[], undefined]);
  await dp.set({ dungeon: [[-3]] });
  expect(await dp.board("dungeon")).toBe("-3");
  for (const dungeon of [[[0.5]], [], 7, {}]) {
    await dp.set({ dungeon });
    expect(await events()).toMatchObject([{ type: "dungeon-error" }]);
    expect(await dp.read("dungeon")).toEqual([[-3]]);
  }
});

test("speaks the language of the nearest lang, as that changes", async ({ page, host, dp }) => {
  await host('<section lang="zh-CN"><div><dungeon-dp></dungeon-dp></div></section>');
  await expect(dp.button("播放")).toBeVisible();
  await page.locator("section").evaluate((node) => node.setAttribute("lang", "fr"));
  await expect(dp.button("Play")).toBeVisible();
  await dp.set({ lang: "zh" });
  await expect(dp.button("播放")).toBeVisible();
});

test("follows the theme of its host rather than the system's", async ({ page, host, dp }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await host(`<style>
    .scheme { color-scheme: dark } .either { color-scheme: light dark } .painted { background: #123 }
    .modern { background: oklch(0.2 0.02 260) } .pale { color: #eee; background: linear-gradient(#000, #111) }
    .fading { background: #000; transition: background 0.2s }
  </style><dungeon-dp></dungeon-dp>`);
  const root = dp.element.locator(".root");
  const dress = (name) => page.evaluate((name) => document.body.setAttribute("class", name), name);
  for (const name of ["scheme", "either", "painted", "modern", "pale", "fading"]) {
    await dress("");
    await expect(root).toHaveAttribute("data-theme", "light");
    await dress(name);
    await expect(root, name).toHaveAttribute("data-theme", "dark");
  }
  await dress("either");
  await page.emulateMedia({ colorScheme: "light" });
  await expect(root).toHaveAttribute("data-theme", "light");
  await dp.set({ theme: "light" });
  await dress("scheme");
  await frames(page);
  await expect(root).toHaveAttribute("data-theme", "light");
});

test("every CSS variable of the manifest changes its look, and there is no other", async ({ host, dp }) => {
  await host('<dungeon-dp step="end"></dungeon-dp>');
  const used = readFileSync("dist/dungeon-dp.js", "utf8").match(/--dungeon-dp-[a-z-]+/g);
  expect(names(manifest.cssProperties)).toEqual([...new Set(used)].sort());
  const samples = { "<color>": "rgb(1, 2, 3)", "<length>": "203px", "<family-name>#": "fantasy" };
  for (const { name, syntax } of manifest.cssProperties) {
    const shows = await dp.element.evaluate(
      (node, [name, value]) => {
        document.body.style.cssText = `${name}: ${value}`;
        const properties = [
          "color",
          "background-color",
          "border-top-color",
          "stroke",
          "border-radius",
          "height",
          "font-family",
        ];
        return [...node.shadowRoot.querySelectorAll("*")].some((part) => {
          for (const animation of part.getAnimations()) animation.cancel();
          return properties.some((property) => getComputedStyle(part).getPropertyValue(property) === value);
        });
      },
      [name, samples[syntax]],
    );
    expect(shows, name).toBe(true);
  }
});

test("has the parts of its manifest, which a host can style", async ({ host, dp }) => {
  await host('<style>::part(room) { opacity: 0.9 }</style><dungeon-dp step="5" speed="fast"></dungeon-dp>');
  const parts = await dp.element.locator("[part]").evaluateAll((all) => all.map(({ part }) => part.value));
  expect([...new Set(parts)].sort()).toEqual(names(manifest.cssParts));
  await expect(dp.room(0, 0)).toHaveCSS("opacity", "0.9");
});
