// Each number in a sentence or a formula agrees with the cell that it names, at every step of every method.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLAIMS, guessOf, healthAfter, intervalOf } from "../listings/claims.js";
import { SMALL_DUNGEONS, screensOf } from "../listings/screens.js";
import { model, screenOf, storeWith } from "../model.js";
import { gridOf, oracle, seeded } from "../oracle.js";

const random = seeded(1500);
const DUNGEONS = [
  ...SMALL_DUNGEONS,
  // Forward drops the winning route in one room, and ends on a route that avoids it.
  [
    [2, -4, 6],
    [-1, -2, 0],
    [-7, -1, -6],
    [30, -2, -3],
  ],
  // The largest total loses its route on a tie.
  [
    [-2, -1, 2],
    [-3, 1, -1],
    [3, 2, -1],
  ],
  ...Array.from({ length: 60 }, () => gridOf(random(2, 4), random(2, 4), () => random(-9, 7))),
];

const unclaimed = new Set(Object.keys(CLAIMS));

/** The numbers and the English directions in a text. */
function tokensOf(text) {
  const words = text.toLowerCase().match(/−?\d+|\b(right|down|above)\b|(?<=(the|its) )left/g) ?? [];
  return words.map((word) => (/\d/.test(word) ? Number(word.replace("−", "-")) : word));
}

const isNumber = (token) => typeof token === "number";

/** What a reader sees at one step, in the terms of `CLAIMS`. `table` is the board that holds the cells. */
function sightOf(grid, screen, table, more) {
  const marks = screen.boards.map(({ marks }) => marks);
  const at = marks[0].current ?? marks[0].knight;
  const sources = marks.find((each) => each.sources)?.sources ?? [];
  const roomAt = ({ row, col }) => grid[row]?.[col];
  const cell = (at, board = table) => board.source.cells({ ...at, rows: 1, cols: 1 })[0];
  function beside(down, across) {
    const next = { row: at.row + down, col: at.col + across };
    return roomAt(next) === undefined ? null : cell(next).value;
  }
  return {
    ...{ grid, at, roomAt, cell, room: roomAt(at), strip: screen.strip, walked: marks[0].route },
    ...{
      value: beside(0, 0),
      right: beside(0, 1),
      down: beside(1, 0),
      left: beside(0, -1),
      above: beside(-1, 0),
    },
    source: sources[0]?.at,
    won: sources.find(({ won }) => won)?.at,
    lost: sources.find(({ won }) => !won)?.at,
    neighbours: sources.map(({ at }) => at),
    ...more,
  };
}

/** `narrations` is by language. Between them, the reasons must account for all that is said. */
function assertSaid(narrations, reasons, sight, where) {
  const expected = reasons.flatMap(({ code }) => CLAIMS[code](sight));
  for (const { code } of reasons) unclaimed.delete(code);
  for (const [language, { headline = "", sentence }] of Object.entries(narrations)) {
    const told = language === "en" ? expected : expected.filter(isNumber);
    assert.deepEqual(tokensOf(`${headline} ${sentence}`), told, `${where}: ${headline} ${sentence}`);
  }
}

/** The numbers that a chip of each colour may hold. */
function numbersFor(tone, s, kind) {
  const shownIn = (at) => {
    const { value, pairs } = s.cell(at);
    return pairs.length > 0 ? pairs.map(({ need, total }) => [need, total]) : [[value]];
  };
  if (tone === "across" || tone === "vertical") {
    const at = s.neighbours.find(({ row }) => (row === s.at.row) === (tone === "across"));
    return kind === "choice" ? [[s.roomAt(at)]] : shownIn(at);
  }
  if (tone !== "result")
    return tone === ["monster", "empty", "potion"][Math.sign(s.room) + 1] ? [[s.room]] : [];
  if (kind === "weigh") return [s.offer];
  if (kind === "guess") return [[guessOf(s)]];
  if (kind === "verdict") return [[intervalOf(s)[s.value > 0 ? 1 : 0]]];
  if (kind === "add-one") return [[oracle(s.grid)]];
  if (kind === "move") return [[healthAfter(s, s.walked)]];
  return s.value === null ? [[]] : shownIn(s.at);
}

/** Every side of an equation that is plain arithmetic, worked out. */
function sidesOf(text) {
  const code = text.replaceAll("−", "-").replace("∞", "Infinity").replace("⌊", "floor(").replace("⌋", ")");
  const sides = code.split(/ = |≤.*/).filter((side) => /^(max|min|floor|Infinity|[-+/\d(), ])+$/.test(side));
  return sides.map((side) =>
    Function("max", "min", "floor", `return ${side}`)(Math.max, Math.min, Math.floor),
  );
}

function assertFormula(formula, s, kind, where) {
  const text = model.formulaText(formula);
  for (const { tone, text: chip } of formula.filter((term) => term.tone))
    assert.ok(
      numbersFor(tone, s, kind)
        .map(String)
        .includes(String(tokensOf(chip))),
      `${where}: ${chip} in ${text}`,
    );
  const named = kind === "recall" ? s.source : s.at;
  for (const [name] of text.matchAll(/\[\d+\]\[\d+\]|need\(.*?\)/g))
    assert.deepEqual(tokensOf(name), [named.row, named.col], `${where}: ${text}`);
  if (kind === "overwrite")
    assert.equal(tokensOf(text)[0], s.strip.items.find(({ current }) => current).index);
  if (!["keep-pair", "weigh", "choice"].includes(kind))
    assert.ok(new Set(sidesOf(text)).size <= 1, `${where}: ${text}`);
}

function assertWatch(grid, method) {
  const trace = model.traceOf(storeWith(grid, { method }).state);
  const [screens, chinese] = ["en", "zh-Hans"].map((language) => screensOf(grid, method, language));
  for (let step = 1; step < screens.length; step++) {
    const [before, screen] = screens.slice(step - 1);
    const where = `step ${step} on ${JSON.stringify(grid)}`;
    const sight = sightOf(grid, screen, screen.boards[1], {
      floor: method === "deficit" ? 0 : 1,
      route: screens.at(-1).boards[0].marks.route,
      oldStrip: before.strip,
      offer: tokensOf(screen.strip?.items?.at(-1)?.text ?? ""),
    });
    sight.old = sight.cell(sight.at, before.boards[1]).value;
    const { explanation } = trace.frame(step);
    const ended = step === trace.length;
    const reasons = ended ? [trace.ending.headline, ...trace.ending.reasons] : explanation.reasons;
    assertSaid({ en: screen.narration, zh: chinese[step].narration }, reasons, sight, where);
    if (!ended) assertFormula(screen.narration.formula, sight, explanation.step.kind, where);
  }
}

function assertCompare(grid, method) {
  const store = storeWith(grid, { method, mode: "compare" });
  const { loss, lossReasons, ending } = model.traceOf(store.state);
  if (!loss) return;
  const [screen, chinese] = ["en", "zh-Hans"].map((language) => screenOf(store, language));
  const finished = screensOf(grid, method).at(-1).boards[1];
  const sight = sightOf(grid, screen, finished, { route: screen.boards[0].marks.route });
  const narrations = { en: screen.narration, zh: chinese.narration };
  assertSaid(narrations, [ending.headline, ...lossReasons], sight, `Compare on ${JSON.stringify(grid)}`);
}

for (const { method } of model.allMethods()) {
  test(`${method} says what its boards show, in Watch and in Compare`, () => {
    for (const grid of DUNGEONS) {
      assertWatch(grid, method);
      assertCompare(grid, method);
    }
  });
}

test("these dungeons bring out every sentence", () => assert.deepEqual([...unclaimed], []));
