// Every listing, compiled and run for real, against the steps that it stands beside.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { describe, test } from "node:test";
import { init, trace } from "dungeon-dp";
import { numbersIn, readProbes, withProbes } from "../listings/probes.js";
import { LANGUAGES, runAll } from "../listings/run.js";
import { SMALL_DUNGEONS, screensOf } from "../listings/screens.js";
import { model } from "../model.js";
import { gridOf, seeded } from "../oracle.js";
import { lacking } from "../tools.js";

await init();

const METHODS = readdirSync("www/listings");
const LONGEST_LINE = 53;

const random = seeded(174);
const LARGER_DUNGEONS = [
  ...[2, 9, 1000].flatMap((most) =>
    Array.from({ length: 40 }, () => gridOf(random(1, 6), random(1, 7), () => random(-most, most))),
  ),
  gridOf(200, 200, () => -1000),
  gridOf(40, 60, () => random(-1000, 900)),
];

const methods = METHODS.map((method) => {
  const solved = LARGER_DUNGEONS.map((grid) => ({ grid, answer: trace(grid, { method }).answer }));
  const steps = SMALL_DUNGEONS.map((grid) => screensOf(grid, method).map(({ code }) => code));
  const names = new Set(steps.flat().flatMap(({ variables }) => variables.map(({ name }) => name)));
  return { method, solved: solved.filter(({ answer }) => answer !== undefined), steps, names: [...names] };
});

const litLines = ({ lines }) => lines.flatMap(({ lit }, index) => (lit ? [index] : []));
const ascending = (numbers) => numbers.toSorted((a, b) => a - b);

/** The marked lines that really ran, in order, must be the lit lines of one step after another. */
function assertStepsFollow(run, steps, listings, grid) {
  const { lines } = model.listing(listings, steps[0].method);
  const returning = lines.findIndex(({ cues }) => cues.includes("move"));
  assert.equal(run.filter(({ line }) => line === returning).length, 1);
  // A call past a wall is no step, and a line that only returns the answer belongs to the walk.
  const pastWall = ({ variables: { i, j } }) => i?.[0] === grid.length || j?.[0] === grid[0].length;
  const rest = run.filter((event) => !pastWall(event) && String(lines[event.line].cues) !== "move");
  for (const [index, code] of steps.entries()) {
    const where = `step ${index} on ${JSON.stringify(grid)}`;
    const shown = model.listingAt(listings, code);
    const lit = litLines(shown);
    assert.equal(lit.length > 0, index > 0, where);
    const walking = code.cues.includes("move");
    const ran = walking ? [{ line: returning }] : rest.splice(0, lit.length);
    assert.deepEqual(lit, ascending(ran.map(({ line }) => line)), where);
    const real = Object.assign({}, ...ran.map(({ variables }) => variables));
    for (const { name, text } of shown.variables)
      assert.deepEqual({ [name]: numbersIn(text) }, { [name]: real[name] }, `${name} = ${text} in ${where}`);
    if (index > 0 && !walking && !code.cues.includes("add-one")) assert.ok(shown.variables.length > 0, where);
  }
  assert.deepEqual(rest, []);
}

for (const [language, { needs }] of Object.entries(LANGUAGES)) {
  const listings = await model.loadListings(language);
  const listed = methods
    .filter(({ method }) => listings.sources[method])
    .map((entry) => ({ ...entry, lines: model.listing(listings, entry.method).lines }));

  test(`the listings in ${language} are all there, use the judge's parameter and fit the panel`, () => {
    const expected = language === "rs" ? ["rolling-row", "table"] : METHODS;
    assert.deepEqual(Object.keys(listings.sources), expected);
    for (const { method, lines } of listed) {
      assert.match(listings.sources[method], /calculate_?minimum_?hp\([^)]*\bdungeon\b/i);
      const long = lines.filter(({ text }) => text.replaceAll("\t", "    ").length > LONGEST_LINE);
      assert.deepEqual(long, []);
    }
  });

  describe(`run in ${language}`, { skip: lacking(...needs) }, () => {
    const jobs = listed.flatMap(({ method, solved, lines, names }) => [
      { code: listings.sources[method], grids: solved.map(({ grid }) => grid) },
      { code: withProbes(language, lines, names), grids: SMALL_DUNGEONS },
    ]);
    let runs;
    const runsOf = async (job) => {
      runs ??= runAll(language, jobs);
      return (await runs)[job];
    };
    for (const [index, { method, solved, steps, lines, names }] of listed.entries()) {
      test(`${method} gives the method's answers`, async () => {
        const answers = (results) => results.map(({ answer }) => answer);
        assert.deepEqual(answers(await runsOf(2 * index)), answers(solved));
      });

      test(`${method} runs the lines that each step lights, with the variables shown`, async () => {
        const probed = await runsOf(2 * index + 1);
        for (const [at, grid] of SMALL_DUNGEONS.entries())
          assertStepsFollow(readProbes(probed[at].printed, lines, names), steps[at], listings, grid);
      });
    }
  });
}
