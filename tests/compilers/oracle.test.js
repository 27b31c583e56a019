// The engine against javac, g++, gcc and go: answers, printed text, and failures with their lines.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { CLASSIC } from "../oracle.js";
import { compare, LANGUAGES } from "./compare.js";
import { DUNGEONS } from "./dungeons.js";
import { CASE_DUNGEONS, randomProgram } from "./random/program.js";

const SEEDS = [1, 2, 3];

/** The name and text of each source under a folder. */
function sourcesIn(folder, language) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(`.${language}`));
  return paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]);
}

async function assertAgreement(language, sources, dungeons) {
  assert.notEqual(sources.length, 0);
  const results = await compare(
    language,
    sources.map(([, text]) => text),
    dungeons,
  );
  // A source that both refuse has tested nothing.
  const complaints = results.map(({ real, disagreements }) => disagreements[0] ?? real.refused);
  const report = complaints.flatMap((complaint, index) =>
    complaint ? [`${sources[index][0]}: ${complaint}`] : [],
  );
  assert.ok(report.length === 0, report.join("\n\n"));
}

for (const [language, { skip }] of Object.entries(LANGUAGES)) {
  describe(language, { skip: skip() }, () => {
    if (language !== "c") {
      test("every listing", () => assertAgreement(language, sourcesIn("www/listings", language), DUNGEONS));
    }

    test("the programs for each feature", () =>
      assertAgreement(language, sourcesIn("crates/machine/tests/programs", language), [CLASSIC]));

    // `files.js --random=SEED` writes one out.
    test("random programs", () => {
      const sources = SEEDS.map((seed) => [`seed ${seed}`, randomProgram(language, seed)]);
      return assertAgreement(language, sources, CASE_DUNGEONS);
    });
  });
}
