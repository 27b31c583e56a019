// What authors take away as text, given to the programs that they will give it to.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import katex from "katex";
import { importSource } from "../../scripts/bundle/esbuild.js";
import { model, screenOf, storeWith } from "../model.js";
import { CLASSIC, gridOf, seeded, TRAP } from "../oracle.js";
import { lacking } from "../tools.js";

const { latex, markdown, altText, figures, elementSnippet, embed } = await importSource(
  "www/share/figures/table.ts",
  "www/share/figures/latex.ts",
  "www/share/figures/alt-text.ts",
  "www/locales/en/figures.ts",
  "www/share/embed/snippets.ts",
  "www/locales/en/embed.ts",
);

const SETTINGS = [
  ...readdirSync("www/listings").flatMap((method) => [0, 6, Infinity].map((step) => ({ method, step }))),
  { mode: "predict", step: 2 },
  { mode: "walk", health: 1, panels: ["dungeon", "table"] },
  { mode: "compare", method: "greedy" },
];
const random = seeded(3);
const LARGE = [
  gridOf(10, 10, () => random(-9, 7)),
  gridOf(10, 10, () => random(-1000, 1000)),
  gridOf(3, 3, () => random(-1e9, -1e8)),
  gridOf(70, 30, () => random(-99, 70)),
];
const latexOf = (grid, settings, locale) => latex(screenOf(storeWith(grid, settings), locale), figures.marks);
const TABLES = SETTINGS.map((settings) => latexOf(TRAP, settings));
const LARGE_TABLES = LARGE.flatMap((grid) =>
  ["table", "memo", "forward"].map((method) => latexOf(grid, { method, step: Infinity })),
);

/** The text of the PDF, and TeX's log. */
function typeset(t, body) {
  const cwd = mkdtempSync(join(tmpdir(), "tables-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, "all.tex"), `\\documentclass{article}\\begin{document}\n${body}\\end{document}\n`);
  execFileSync("pdflatex", ["-halt-on-error", "-interaction=batchmode", "all.tex"], { cwd });
  const text = execFileSync("pdftotext", ["-layout", "all.pdf", "-"], { cwd, encoding: "utf8" });
  return { text, log: readFileSync(join(cwd, "all.log"), "latin1") };
}

const WITH_TEX = { skip: lacking("pdflatex", "pdftotext") };

test("KaTeX accepts every table as it is copied, in both languages", () => {
  const chinese = SETTINGS.map((settings) => latexOf(TRAP, settings, "zh-Hans"));
  for (const table of [...TABLES, ...chinese, LARGE_TABLES[3]])
    for (const displayMode of [true, false])
      assert.match(katex.renderToString(table, { displayMode, strict: "error" }), /<mtable/);
});

test("TeX prints every table with its title, in text and in maths, with no package", WITH_TEX, (t) => {
  const { text } = typeset(t, TABLES.map((table) => `${table}\n\\[${table}\\]\n`).join("\n"));
  assert.match(text, /Dungeon\s+Health needed/);
  assert.match(text, /2\s+[−-]3\s+[−-]3\s+[−-]3\s+2\s+10\s+7\s+4/);
});

test("no table runs off the page, and a table in parts keeps every room", WITH_TEX, (t) => {
  // In a paragraph, where TeX measures each box against the line.
  const body = [...TABLES, ...LARGE_TABLES].map((table) => `\\noindent ${table}`).join("\n");
  assert.doesNotMatch(typeset(t, body).log, /Overfull/);
  const { text } = typeset(t, latexOf(LARGE[1], { panels: ["dungeon"] }));
  const printed = text.replaceAll("−", "-").split(/\s+/).map(Number);
  assert.deepEqual(
    LARGE[1].flat().filter((room) => !printed.includes(room)),
    [],
  );
});

test("as text, a recursion's values are headed as needs, and keep their counts", () => {
  for (const [method, entry] of [
    ["recursion", "[6] ×6"],
    ["memo", "6 ×2"],
  ]) {
    const screen = screenOf(storeWith(CLASSIC, { method, step: Infinity }));
    const told = altText({ ...screen, panels: [] }, model.MESSAGES.get("en"), figures, false);
    for (const text of [markdown(screen, figures.marks), told]) {
      assert.ok(text.includes("Health needed on entering each room") && text.includes(entry), text);
      assert.ok(text.includes("the room was asked n times"), text);
    }
    assert.ok(latex(screen, figures.marks).includes(entry.replace(" ×", "\\,{\\times}")));
  }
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
