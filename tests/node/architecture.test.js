import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

function sources(folder, extension) {
  const names = readdirSync(folder, { recursive: true }).map((name) => name.replaceAll("\\", "/"));
  return names
    .filter((name) => name.endsWith(extension))
    .map((name) => [name, readFileSync(`${folder}/${name}`, "utf8")]);
}

const scripts = sources("www", ".ts").filter(([name]) => !name.endsWith(".d.ts"));

test("TypeScript imports run one way, and only the engine imports the wasm", () => {
  const layers = ["lesson", "site", "element", "model", "locales", "engine"];
  const rank = (path) => layers.indexOf(path.split("/")[0].replace(/check|figures/, "site"));
  for (const [name, text] of scripts) {
    for (const [, relative] of text.matchAll(/(?:from |import\(?\s*)"(\.[^"]*)"/g)) {
      const target = posix.join(posix.dirname(name), relative);
      assert.ok(rank(target) >= rank(name), `${name} imports ${target}`);
      assert.ok(!target.startsWith("engine/wasm/") || name.startsWith("engine/"), `${name} imports the wasm`);
    }
  }
});

test("Rust imports run one way", () => {
  const layers = ["wasm", "check", "tutor", "trace", "solve"];
  for (const [name, text] of sources("src", ".rs").filter(([name]) => !name.endsWith("tests.rs"))) {
    const own = layers.indexOf(name.split("/")[0]);
    for (const above of own < 0 ? layers : layers.slice(0, own))
      assert.doesNotMatch(text, new RegExp(`crate::${above}\\b`), name);
  }
});

test("no view or model names a method, apart from the default", () => {
  const names = readdirSync("www/listings").filter(
    (method) => !["table", "forward", "deficit"].includes(method),
  );
  for (const [name, text] of scripts.filter(([name]) => /^(element|model)\//.test(name))) {
    assert.doesNotMatch(text, new RegExp(`"(${names.join("|")})"|method [!=]== "`), name);
  }
});
