// Compares the machine with the real compilers on any solutions, each in the language of its extension:
//
//     node tests/compilers/files.js [--classic] FILE…
//
// `--random=SEED` first writes a random program into each FILE, which must be new.

import { readFileSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { parseArgs } from "node:util";
import { CLASSIC } from "../oracle.js";
import { compare, LANGUAGES } from "./compare.js";
import { DUNGEONS } from "./dungeons.js";
import { CASE_DUNGEONS, randomProgram } from "./random/program.js";

const options = { classic: { type: "boolean" }, random: { type: "string" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const solved = values.classic ? [CLASSIC] : DUNGEONS;

for (const [language, { skip }] of Object.entries(LANGUAGES)) {
  const paths = positionals.filter((path) => extname(path) === `.${language}`);
  if (paths.length === 0) continue;
  if (skip()) throw new Error(skip());
  if (values.random) {
    for (const [index, path] of paths.entries())
      writeFileSync(path, randomProgram(language, Number(values.random) + index), { flag: "wx" });
  }
  const sources = paths.map((path) => readFileSync(path, "utf8"));
  const results = await compare(language, sources, values.random ? CASE_DUNGEONS : solved);
  for (const [index, { real, disagreements }] of results.entries()) {
    if (disagreements.length > 0) console.log(`${paths[index]}: ${disagreements.slice(0, 3).join("\n")}\n`);
    else if (real.refused) console.log(`${paths[index]}: both refuse it\n`);
  }
  const agreeing = results.filter(({ disagreements }) => disagreements.length === 0).length;
  console.log(`${language}: ${agreeing} of ${paths.length} agree`);
  if (agreeing < paths.length) process.exitCode = 1;
}
