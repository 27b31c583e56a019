// Which function is called, and what its menu offers: one rule in all seven languages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { loaderFor } from "../runtimes.js";

/** A function that takes the dungeon `d` and returns an expression. */
const FUNCTIONS = {
  python: (name, value) => `def ${name}(d): return ${value}`,
  javascript: (name, value) => `function ${name}(d) { return ${value}; }`,
  typescript: (name, value) => `function ${name}(d: number[][]): number { return ${value}; }`,
  java: (name, value) => `int ${name}(int[][] d) { return ${value}; }`,
  cpp: (name, value) => `int ${name}(vector<vector<int>>& d) { return ${value}; }`,
  c: (name, value) => `int ${name}(int** d, int m, int* n) { return ${value.replace("(d)", "(d, m, n)")}; }`,
  go: (name, value) => `func ${name}(d [][]int) int { return ${value} }`,
};
const TYPED = ["java", "cpp", "c", "go"];
const KNOWN_NAMES = [
  "minPoints",
  "minInitialPoints",
  "min_initial_points",
  "calculate_minimum_hp",
  "calculateMinimumHP2",
];

async function choiceIn(language, code, entry) {
  const { about, answer } = (await loaderFor(language))(code, { entry });
  return { called: about.entry, answer: answer([[0]]), menu: about.entries };
}

for (const [language, define] of Object.entries(FUNCTIONS)) {
  /** Takes the expression that each function returns, by its name. */
  function choiceAmong(functions, entry) {
    const definitions = Object.entries(functions).map(([name, value]) => define(name, value));
    return choiceIn(language, definitions.join("\n"), entry);
  }
  const isTyped = TYPED.includes(language);

  test(`${language}: another judge's name is preferred, even where something calls it`, async () => {
    for (const name of KNOWN_NAMES) {
      assert.deepEqual(await choiceAmong({ other: "1", [name]: "2", caller: `${name}(d) + 1` }), {
        called: name,
        answer: 2,
        menu: isTyped ? ["other", name, "caller"] : [name, "other", "caller"],
      });
    }
    assert.equal((await choiceAmong({ other: "1", minimumPoints: "2" })).called, "other");
  });

  test(`${language}: a helper whose name only begins with a judge's is not called`, async () => {
    for (const name of ["minPointsUtil", "calculateMinimumHPFromCorner"]) {
      assert.equal((await choiceAmong({ [name]: "1", solve: `${name}(d) + 1` })).called, "solve");
      assert.equal((await choiceAmong({ other: "1", [name]: "2" })).called, name);
    }
  });

  test(`${language}: this judge's name comes before another's`, async () => {
    const { called, answer } = await choiceAmong({ minPoints: "1", calculateMinimumHP: "2" });
    assert.deepEqual([called, answer], ["calculateMinimumHP", 2]);
    const exported = await choiceAmong({ minPoints: "1", CalculateMinimumHP: "2" });
    assert.equal(exported.called, isTyped ? "CalculateMinimumHP" : "minPoints");
  });

  test(`${language}: without a known name, a helper is not called`, async () => {
    assert.deepEqual(await choiceAmong({ corner: "1", solve: "corner(d) + 1" }), {
      called: "solve",
      answer: 2,
      menu: isTyped ? ["corner", "solve"] : ["solve"],
    });
  });

  test(`${language}: the student's pick holds while the menu has it`, async () => {
    const functions = { calculateMinimumHP: "1", other: "2" };
    assert.equal((await choiceAmong(functions, "other")).answer, 2);
    assert.equal((await choiceAmong(functions, "gone")).answer, 1);
  });
}

test("methods of one name are numbered in a typed language, and the first is called", async () => {
  const code = ["Draft", "Solution"]
    .map((name, index) => `class ${name} { ${FUNCTIONS.java("calculateMinimumHP", index)} }`)
    .join("\n");
  const menu = ["calculateMinimumHP (1)", "calculateMinimumHP (2)"];
  assert.deepEqual(await choiceIn("java", code), { called: menu[0], answer: 0, menu });
  assert.deepEqual(await choiceIn("java", code, menu[1]), { called: menu[1], answer: 1, menu });
});

test("of typed functions that all call each other, the first is called", async () => {
  const code = FUNCTIONS.java("a", "d == null ? b(d) : 1") + FUNCTIONS.java("b", "a(d) + 1");
  assert.deepEqual(await choiceIn("java", code), { called: "a", answer: 1, menu: ["a", "b"] });
});

test("in C++, a helper stands in for a solution that cannot be called only if the student picks it", async () => {
  const code = `${FUNCTIONS.cpp("corner", "1")}\nint calculateMinimumHP(vector<vector<long>>& d) { return 2; }`;
  const { kind, line } = (await loaderFor("cpp"))(code);
  assert.deepEqual([kind, line], ["unsupported", 2]);
  assert.equal((await choiceIn("cpp", code, "corner")).answer, 1);
});
