// Seeded journeys over two tabs and every mode, in which an action is often left half done or done twice.

import { seeded } from "../oracle.js";
import { expect, playground, test } from "./fixtures.js";
import {
  choose,
  deleteNewest,
  menu,
  pasteGrid,
  savedDungeons,
  savedIds,
  tab,
  type,
} from "./my-dungeons-page.js";

const TURNS = 50;
/** Typed values count up from here, and no dungeon of a journey begins with one. */
const FIRST_TYPED = 100;

/** A journey types only into first rows, so the rest tells which dungeon this is. */
const identity = (grid) => JSON.stringify([grid[0].length, grid.slice(1)]);

/** All that a reload must leave as it is. */
function screenOf(page) {
  return playground(page).element.evaluate(async (node) => {
    await new Promise(requestAnimationFrame);
    const { mode, method, step, health, shadowRoot } = node;
    const all = (selector) => [...shadowRoot.querySelectorAll(selector)];
    const marks = all(".cell")
      .map((cell) => cell.ariaLabel)
      .filter(() => mode === "walk" || mode === "predict");
    return { mode, method, step, health, marks, unchecked: all(".answer")[0]?.value };
  });
}

async function travel(page, delta) {
  const moved = await page.evaluate((delta) => {
    const entry = navigation.entries()[navigation.currentEntry.index + delta];
    return entry?.sameDocument && navigation.traverseTo(entry.key).finished.then(() => true);
  }, delta);
  await playground(page).settled();
  if (moved) await expect(page.locator("dialog")).toHaveCount(0);
  return moved;
}

class Journey {
  /** The identity of the dungeon that each value was typed into. */
  typed = new Map();
  /** Values that the student has thrown away. */
  dropped = new Set();
  deleted = new Set();
  pastes = 0;

  constructor(random) {
    this.random = random;
  }

  pick(options) {
    return options[this.random(0, options.length - 1)];
  }

  /** Only a room that holds no typed value is typed into, so that none is replaced on purpose. */
  async edit(page, end) {
    await tab(page, this.pick(["Watch", "Why not…?"])).click();
    const grid = await playground(page).read("dungeon");
    const col = grid[0].findIndex((room) => room < FIRST_TYPED);
    if (col < 0) return;
    const value = FIRST_TYPED + this.typed.size;
    this.typed.set(value, identity(grid));
    await type(page, value, col, end);
  }

  async reload(page) {
    const before = await screenOf(page);
    await playground(page).reload();
    expect(await screenOf(page)).toEqual(before);
  }

  link(page) {
    return playground(page).open(`#dungeon=1,-2,3,4;5,6,7,${this.random(-99, -1)}`);
  }

  /** Leaves the screen in one of the ways that need no click on it. */
  async leave(page) {
    const way = this.pick([() => travel(page, -1), () => travel(page, 1), () => playground(page).reload()]);
    if (!(await way())) await this.link(page);
    await page.locator("h1").click();
  }

  async halfType(page) {
    await this.edit(page, "");
    await this.leave(page);
  }

  async leaveDialogOpen(page) {
    const dp = playground(page);
    const open = this.pick([
      () => dp.element.getByRole("button", { name: /×/ }).first().dblclick(),
      () => dp.button("Paste").dblclick(),
      () => dp.share(this.pick(["Link", "Copy as", "Figure"])),
    ]);
    const before = await dp.read("dungeon");
    await open();
    await expect(page.getByRole("dialog")).toBeVisible();
    expect(await dp.read("dungeon")).toEqual(before);
    await this.leave(page);
  }

  async watch(page) {
    await tab(page, "Watch").click();
    await page.getByLabel("Method").selectOption(this.pick(["memo", "push", "greedy"]));
    await playground(page).button("Step forward").dblclick();
    expect(await playground(page).read("step")).toBeGreaterThan(1);
    await this.reload(page);
  }

  async walk(page) {
    await tab(page, "Walk").click();
    await page.keyboard.press(this.pick(["ArrowRight", "ArrowDown"]));
    const health = page.getByRole("spinbutton", { name: "Start health" });
    const mapButtons = await playground(page).button("Show the map").count();
    await health.selectText();
    await page.keyboard.type(`1${this.random(10, 99)}`);
    await this.reload(page);
    await expect(playground(page).button("Show the map")).toHaveCount(mapButtons);
  }

  async predict(page) {
    const dp = playground(page);
    await tab(page, "Predict").click();
    await page.getByLabel("Method").selectOption(this.pick(["table", "deficit"]));
    const { step } = await screenOf(page);
    const hint = dp.button("Hint");
    if ((await hint.count()) === 0) return;
    const isUnhinted = (await dp.explanation.textContent()).includes("How much");
    await hint.dblclick();
    // A value has two hints before its answer.
    if (isUnhinted) await expect(hint).toBeVisible();
    if (await page.getByLabel("Your answer").count()) await page.getByLabel("Your answer").fill("4");
    // One hint never answers a question.
    expect(await dp.read("step")).toBe(step);
    await this.reload(page);
  }

  async delete(page) {
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    if ((await savedIds(page)).length === 0) return;
    const [id] = await savedIds(page);
    await choose(page, id);
    if ((await savedIds(page))[0] !== id) return;
    for (const room of (await playground(page).read("dungeon"))[0]) this.dropped.add(room);
    await deleteNewest(page);
    this.deleted.add(id);
  }

  actions = [
    (page) => this.edit(page, "\n"),
    (page) => this.halfType(page),
    (page) => this.halfType(page),
    (page) => this.halfType(page),
    (page) => this.leaveDialogOpen(page),
    (page) => this.watch(page),
    (page) => this.walk(page),
    (page) => this.predict(page),
    (page) => this.delete(page),
    (page) => this.link(page),
    (page) => choose(page, this.pick(["Classic", "A tie"])),
    async (page) => choose(page, this.pick([...(await savedIds(page)), "corridor"])),
    async (page) => {
      await page.locator("h1").click();
      await pasteGrid(page, [
        [1, 2, 3],
        [-1, -2, -++this.pastes],
      ]);
    },
    (page) => travel(page, -1),
    (page) => travel(page, 1),
  ];
}

for (const seed of [1, 2, 3]) {
  test(`a second action never changes or loses what was typed (seed ${seed})`, async ({ page, context }) => {
    test.slow();
    const journey = new Journey(seeded(seed));
    const pages = [page, await context.newPage()];
    for (const each of pages) await playground(each).open();
    for (let turn = 0; turn < TURNS; turn++) {
      const page = journey.pick(pages);
      await page.bringToFront();
      await journey.pick(journey.actions)(page);
      await expect(menu(page)).toBeVisible();
      await expect(page.getByRole("alert")).toHaveCount(0);
    }
    const found = (await savedDungeons(context)).flatMap((grid) =>
      grid[0].filter((room) => room >= FIRST_TYPED).map((room) => [room, identity(grid)]),
    );
    const kept = [...journey.typed].filter(([value]) => !journey.dropped.has(value));
    expect(kept.length).toBeGreaterThan(3);
    expect(found).toEqual(expect.arrayContaining(kept));
    expect([...journey.typed]).toEqual(expect.arrayContaining(found));
    await playground(page).reload();
    expect((await savedIds(page)).filter((id) => journey.deleted.has(id))).toEqual([]);
  });
}
