// What authors take away as text, given to the programs that they will give it to.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import katex from "katex";
import { importSource } from "../../scripts/bundle/esbuild.js";
import { screenOf, storeWith } from "../model.js";
import { TRAP } from "../oracle.js";
import { lacking } from "../tools.js";

const { latex, elementSnippet, embed } = await importSource(
  "www/share/figures/table.ts",
  "www/share/embed/snippets.ts",
  "www/locales/en/embed.ts",
);

const SETTINGS = [
  ...readdirSync("www/listings").flatMap((method) => [0, 6, Infinity].map((step) => ({ method, step }))),
  { mode: "predict", step: 2 },
  { mode: "walk", health: 1, panels: ["dungeon", "table"] },
  { mode: "compare", method: "greedy" },
];
const TABLES = SETTINGS.flatMap((settings) =>
  ["en", "zh-Hans"].map((language) => latex(screenOf(storeWith(TRAP, settings), language))),
);

test("KaTeX accepts every table as it is copied", () => {
  for (const table of TABLES)
    for (const displayMode of [true, false])
      assert.match(katex.renderToString(table, { displayMode, strict: "error" }), /<mtable/);
});

test("TeX compiles every table, in text and in maths, with no package", {
  skip: lacking("pdflatex", "pdftotext"),
}, (t) => {
  const cwd = mkdtempSync(join(tmpdir(), "tables-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  const body = TABLES.map((table) => `${table}\n\\[${table}\\]\n`).join("\n");
  writeFileSync(join(cwd, "all.tex"), `\\documentclass{article}\\begin{document}\n${body}\\end{document}\n`);
  execFileSync("pdflatex", ["-halt-on-error", "-interaction=nonstopmode", "all.tex"], { cwd });
  const text = execFileSync("pdftotext", ["-layout", "all.pdf", "-"], { cwd, encoding: "utf8" });
  assert.match(text, /2\s+[−-]3\s+[−-]3\s+[−-]3\s+2\s+10\s+7\s+4/);
});

test("the snippet's fallback links to the site, unless that is on the author's own computer", () => {
  const { dungeon } = storeWith([[-1, 2]]).state;
  const snippet = (address) =>
    elementSnippet({ dungeon, settings: { step: "2", theme: "dark" }, words: embed, address });
  assert.ok(
    snippet("https://example.org/dp/#step=1").includes(
      '<a href="https://example.org/dp/#size=1x2&amp;dungeon=-1,2&amp;step=2&amp;v=1">',
    ),
  );
  assert.doesNotMatch(snippet("http://localhost:8080/"), /href/);
});

test("the site holds gifenc's encoder, and none of its quantiser", () => {
  const scripts = readdirSync("dist", { recursive: true }).filter((name) => name.endsWith(".js"));
  const built = scripts.map((name) => readFileSync(join("dist", name), "utf8")).join();
  const library = readFileSync("node_modules/gifenc/dist/gifenc.esm.js", "utf8");
  assert.ok(built.includes("GIF89a"));
  // A message, an option and a field of its bins.
  for (const trace of ["quantize() expected", "clearAlphaThreshold", "mtm:"])
    assert.deepEqual([library.includes(trace), built.includes(trace)], [true, false], trace);
});
