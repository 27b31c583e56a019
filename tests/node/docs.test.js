import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

const pages = [
  "README.md",
  "README.zh-Hans.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

for (const page of ["README.md", "README.zh-Hans.md", "docs/api.md"]) {
  test(`the samples in ${page} give what they say`, async () => {
    const text = readFileSync(page, "utf8");
    let checked = 0;
    for (const [, sample] of text.matchAll(/```js\n(.*?)```/gs)) {
      const program = sample
        .replace('"dungeon-dp"', JSON.stringify(import.meta.resolve("dungeon-dp")))
        .replace(/^(.*); \/\/ → (.*)$/gm, "claims.push([$1, $2]);");
      const { claims } = await import(
        `data:text/javascript,${encodeURIComponent(`export const claims = [];\n${program}`)}`
      );
      for (const [actual, expected] of claims) assert.deepEqual(actual, expected);
      checked += claims.length;
    }
    assert.equal(checked, text.match(/\/\/ →/g).length);
  });
}

test("every link between the pages leads somewhere", () => {
  for (const page of pages) {
    for (const [, file, anchor] of readFileSync(page, "utf8").matchAll(
      /\]\((?!https?:)([^)#]*)#?([^)]*)\)/g,
    )) {
      const target = file ? join(dirname(page), file) : page;
      assert.ok(existsSync(target), `${page} links to ${file}`);
      if (anchor)
        assert.match(readFileSync(target, "utf8"), new RegExp(`^#+ ${anchor.replaceAll("-", ".")}$`, "im"));
    }
  }
});
