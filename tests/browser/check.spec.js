import { readFileSync } from "node:fs";
import { CLASSIC } from "../oracle.js";
import { expect, paste, playground, scrollsSideways, test, violations } from "./fixtures.js";

/** Python takes seconds to start, and many more on a busy machine. */
const PATIENT = { timeout: 80_000 };
const PASSED = /^Right on all [\d,]+ dungeons$/;

const listing = (method, extension) => readFileSync(`www/listings/${method}/solution.${extension}`, "utf8");

async function openCheck(page, language) {
  await page.goto("./#tab=check");
  const tab = page.locator(".check");
  const button = (name) => tab.getByRole("button", { name, exact: true });
  const [editor, result] = [tab.locator(".cm-content"), tab.locator(".outcome")];
  const headline = result.locator("[role=status] h2");
  await button(language).click();
  async function write(code) {
    await editor.press("ControlOrMeta+A");
    await page.keyboard.insertText(code);
  }
  async function start(code) {
    await write(code);
    await editor.press("ControlOrMeta+Enter");
  }
  async function run(code, expected) {
    await start(code);
    await expect(button("Stop")).toHaveAttribute("aria-disabled", "true", PATIENT);
    await expect(headline).toHaveText(expected);
  }
  return { button, editor, result, headline, write, start, run, figure: playground(result) };
}

test("nothing of the tab is fetched until it is opened", async ({ page, dp }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await dp.open();
  expect(fetched.join()).not.toMatch(/tab-|check|python/);
  await page.getByRole("button", { name: "Check", exact: true }).click();
  await expect(page.locator(".cm-content")).toBeVisible();
  expect(fetched.join()).toMatch(/tab-/);
  expect(fetched.join()).not.toMatch(/check-worker|python/);
});

test("a forward solution is shown its dungeon, named, opened in Watch and mended", async ({ page, dp }) => {
  const check = await openCheck(page, "JavaScript");
  await check.run(listing("forward", "js"), "Yours 3, right 2");
  await expect(check.result).toContainText("This behaves like a forward table with one pair per room.");
  const grid = await check.figure.read("dungeon");
  expect(grid.flat().length).toBeLessThanOrEqual(12);

  await check.button("Open in Watch").click();
  await expect(dp.element).toBeVisible();
  expect(await dp.read("dungeon")).toEqual(grid);
  await dp.button("Undo").click();
  expect(await dp.read("dungeon")).toEqual(CLASSIC);

  await page.getByRole("button", { name: "Check", exact: true }).click();
  await check.button("See it fail in Compare").click();
  expect([await dp.read("mode"), await dp.read("method"), await dp.read("answer")]).toEqual([
    "compare",
    "forward",
    3,
  ]);

  await page.getByRole("button", { name: "Check", exact: true }).click();
  await check.run(listing("memo", "js"), PASSED);
  await expect(check.result).toContainText("not a proof");
  expect(page.url()).not.toContain("calculateMinimumHP");
});

test("Compare shows a failure even if the student breaks ties the other way", async ({ page, dp }) => {
  const check = await openCheck(page, "JavaScript");
  const mirrored = listing("greedy", "js").replace("calculateMinimumHP", "greedy");
  await check.run(
    `${mirrored}\nconst calculateMinimumHP = (d) => greedy(d[0].map((_, j) => d.map((r) => r[j])));`,
    /^Yours/,
  );
  await check.button("See it fail in Compare").click();
  expect(await dp.read("answer")).toBeGreaterThan(await dp.read("minHealth"));
});

test("JavaScript is taken in every usual shape", async ({ page }) => {
  const check = await openCheck(page, "JavaScript");
  const shapes = [
    "var calculateMinimumHP = function (d) { sloppy = N; return sloppy; };\nconsole.log(calculateMinimumHP([[1]]));",
    "const calculateMinimumHP = (d) => N;\nconst other = (d) => 0;\nmodule.exports = { calculateMinimumHP };",
    "class Solution { calculateMinimumHP(d) { return this.help(d); } help(d) { return N; } }",
    "class Game { static solve(d) { return N; } }",
    "function need(i, j) { return N; }\nfunction solve(d) { return need(0, 0); }\nif (require.main === module) no();",
    "export default function solve(d) { return N; }",
    "'use strict';\nconst solve = (d) => N;\nexport { solve };",
    "function (d) { return N; }",
    "(d) => N // a comment at the very end",
  ];
  for (const [index, shape] of shapes.entries())
    await check.run(shape.replace("N", index + 10), `Yours ${index + 10}, right 1`);
  await check.run("const a = (d) => 1, b = (d) => 2;", "Which function is the solution?");
  await check.run("function f(d) {}", "Your code returned no number");
  await check.run(
    "class Solution { public int calculateMinimumHP(int[][] d) {} }",
    /^Only Python and JavaScript/,
  );
  await check.run("def f(d):\n  return 1", "This looks like Python");
});

test("JavaScript errors are told with the student's own line", async ({ page }) => {
  const check = await openCheck(page, "JavaScript");
  await check.run("function f(d) {\n  let x = 1;\n  return x +* 2;\n}\n\nf([]);", "Your code did not start");
  await expect(check.result).toContainText(/SyntaxError.*Line 3/s);
  await check.run("function f(d) {\n  if (d) {\n    return 1;\n}\n", "Your code did not start");
  await expect(check.button("Line 4")).toBeVisible();
  await check.run("function f(d) {\n  // No such row.\n  return d[1][0];\n}", "Your code raised an error");
  await expect(check.result).toContainText(/TypeError.*Line 3/s);
  expect(await check.figure.read("dungeon")).toEqual([[0]]);
  await expect(check.editor.locator(".blamed")).toHaveText("return d[1][0];");
  await check.button("Line 3").click();
  await expect(check.editor).toBeFocused();
  await check.run("const f = (d) =>\n  f(d);", "Your code raised an error");
});

test("endless and exponential JavaScript is stopped, and the next run works", async ({ page }) => {
  const check = await openCheck(page, "JavaScript");
  await check.run("function f(d) { for (;;) console.log('again'); }", "It stalled at 1 × 1");
  await expect(check.result).toContainText("The rest is left out.");
  await check.run(listing("recursion", "js"), /^It stalled at \d\d.×.\d\d$/);
  await check.run("function f(d) { while (d.length > 1); return 1; }", "Yours 1, right 2");
  await expect(check.result).toContainText("The run ended early");
  await check.start("for (;;);");
  await check.button("Stop").click();
  await expect(check.headline).toHaveText("Stopped");
  await check.run(listing("table", "js"), PASSED);
});

test("output is only text, and postMessage reaches nothing", async ({ page }) => {
  const check = await openCheck(page, "JavaScript");
  const code = `function f(d) {
    postMessage({ kind: "concluded", conclusion: { kind: "passed", tried: 1 } });
    console.log("<img src=x>", d, [Infinity]);
    return 1;
  }`;
  await check.run(code, "Yours 1, right 2");
  await expect(check.result.locator("pre")).toHaveText("<img src=x> [[-1]] [Infinity]");
});

test("a cache that outlives its call fails as on the judge, and is named", async ({ page }) => {
  const check = await openCheck(page, "JavaScript");
  const code = `${listing("table", "js").replace("calculateMinimumHP", "solve")}
    var cache;
    var calculateMinimumHP = (d) => (cache ??= solve(d));`;
  await check.run(code, "Yours 1, right 2");
  await expect(check.result).toContainText("keeps something from one call to the next");
});

test("Python runs as on the judge", async ({ page, troubles }) => {
  test.slow();
  const check = await openCheck(page, "Python");
  const cached = `class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        m, n = len(dungeon), len(dungeon[0])
        @cache
        def need(i, j):
            if i == m or j == n:
                return 1 if i + j == m + n - 1 else inf
            return max(1, min(need(*at) for at in ((i + 1, j), (i, j + 1))) - dungeon[i][j])
        return need(0, 0)

print(Solution().calculateMinimumHP([[-4]]), math.gcd(4, 6), collections.deque, heapq.heappush, pow(2, 3, 5))
if __name__ == "__main__":
    input()`;
  await check.run(cached, PASSED);
  await expect(check.result.locator("pre")).toContainText("5 2");

  await check.run(listing("forward", "py"), "Yours 3, right 2");
  await expect(check.result).toContainText("a forward table with one pair");
  await check.run("def helper(i, j): return 10\ndef solve(d): return helper(0, 0)", "Yours 10, right 1");
  await check.run(
    "  def calculateMinimumHP(self, d):\n    return self.f(d)\n  def f(self, d): return 11",
    "Yours 11, right 1",
  );
  await check.run("class Game:\n  @staticmethod\n  def solve(d): return 12", "Yours 12, right 1");
  await check.run("def f(d): pass", "Your code returned no number");
  await check.run("x = 1", "Which function is the solution?");
  await check.run("def f(d):\n  x = 1\n  return x +* 2", "Your code did not start");
  await expect(check.result).toContainText(/SyntaxError.*Line 3/s);
  await check.run("def f(d):\n  print(d)\n  return d[1][0]", "Your code raised an error");
  await expect(check.result).toContainText(/IndexError.*Line 3/s);
  await expect(check.result.locator("pre")).toHaveText("[[0]]");
  await check.run("def f(d):\n  return f(d)", "Your code raised an error");
  await expect(check.result).toContainText(/RecursionError.*Line 2/s);

  for (const method of "table edges-first deficit push rolling-row rolling-column memo binary-search frontier".split(
    " ",
  ))
    await test.step(method, () => check.run(listing(method, "py"), PASSED));

  await check.run("def f(d):\n  while True: pass", "It stalled at 1 × 1");
  await check.run("def f(d): return 1", "Yours 1, right 2");
  expect(troubles).toEqual([]);
  await check.run("def f(d): return min(f(d) for _ in d)", "It crashed at 1 × 1");
  troubles.length = 0;
});

test("Python that cannot be fetched is told, and can be tried again", async ({ page, context, troubles }) => {
  const check = await openCheck(page, "Python");
  await context.route("**/pyodide.asm.wasm", (route) => route.fulfill({ status: 404 }));
  await check.run("def f(d): return 1", "The checker could not be loaded");
  await context.route("**/pyodide.asm.wasm", () => {});
  await check.button("Check my code").click();
  await expect(check.headline).toHaveText("Loading Python…");
  await expect(check.result.getByRole("progressbar")).toBeVisible();
  await check.button("Stop").click();
  await expect(check.headline).toHaveText("Stopped");
  troubles.length = 0;
});

test("stored drafts keep their format, and are never run by themselves", async ({ page }) => {
  const stored = {
    "dungeon-dp:check": '{"language":"javascript","v":1}',
    "dungeon-dp:draft:javascript": '{"code":"const old = 1;","v":1}',
    "dungeon-dp:draft:python": '{"code":"old = 2","v":1}',
  };
  await page.goto("embed.html");
  await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
  await page.goto("./#tab=check");
  await expect(page.locator(".cm-content")).toHaveText("const old = 1;");
  const check = await openCheck(page, "Python");
  await expect(check.editor).toHaveText("old = 2");
  await expect(check.headline).toHaveText("Nothing checked yet");
  await check.write("new = 3");
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({
    ...stored,
    "dungeon-dp:check": '{"language":"python","v":1}',
    "dungeon-dp:draft:python": '{"code":"new = 3","v":1}',
  });
});

test("a paste replaces the starter, and one in the other language goes to that draft", async ({ page }) => {
  const check = await openCheck(page, "Python");
  await check.editor.click();
  await paste(page, "def calculateMinimumHP(d): return 1");
  await expect(check.editor).toHaveText("def calculateMinimumHP(d): return 1");
  await paste(page, "const f = (d) => 1;");
  await expect(check.button("JavaScript")).toHaveAttribute("aria-pressed", "true");
  await expect(check.editor).toHaveText("const f = (d) => 1;");
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(check.editor).toContainText("var calculateMinimumHP");
  await page.keyboard.press("Tab");
  await expect(check.button("Check my code")).toBeFocused();
  await check.button("Python").click();
  await expect(check.editor).toHaveText("def calculateMinimumHP(d): return 1");
});

test("a table's first wrong cell is explained, and opens at its step", async ({ page, dp }) => {
  const check = await openCheck(page, "My table");
  const [dungeon, table] = [page.getByLabel("The dungeon that"), page.getByLabel("The table that")];
  async function audit(text, expected) {
    await table.fill(text);
    await check.button("Check my table").click();
    await expect(check.headline).toHaveText(expected);
  }
  expect(JSON.parse(await dungeon.inputValue())).toEqual(CLASSIC);
  await audit("", "The table could not be read");
  await audit("7 5\n6 11", "The sizes do not match");
  await audit("[[7,5,2,inf],[6,11,5,inf],[1,1,6,1],[inf,inf,1,inf]]", "Every cell is right");
  await audit("22 18 2\n20 15 5\n1 1 6", "Cell (1, 1): yours 15, right 11");
  await expect(check.result).toContainText("larger neighbour");
  await expect(check.result.locator(".formula")).toHaveText("dp[1][1] = max(1, min(5, 1) − (−10)) = 11");
  await check.button("Watch this step").click();
  await expect(dp.explanation).toContainText("dp[1][1] = max(1, min(5, 1) − (−10)) = 11");

  await page.getByRole("button", { name: "Check", exact: true }).click();
  await dungeon.fill("[[1,2],[3]]");
  await audit("1", "The dungeon could not be read");
  await dungeon.fill("[[-1,-2,-3],[-4,9,-5]]");
  await audit("3 2 8\n0 -4 5", "Cell (1, 1): yours −4, right 0");
  await check.button("Watch this step").click();
  await expect(dp.explanation).toContainText("dp[1][1] = max(0, 5 − 9) = 0");
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 320],
]) {
  test(`results are accessible in the ${colorScheme} theme at ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 720 });
    const check = await openCheck(page, "JavaScript");
    async function expectSound() {
      expect(await violations(page)).toEqual([]);
      expect(await scrollsSideways(page)).toBe(false);
    }
    await check.run(`${listing("forward", "js")}\nconsole.log("${"long ".repeat(40)}", true);`, /^Yours/);
    await expectSound();
    await check.run(
      `function f(d) {\n  console.log("${"x".repeat(300)}");\n  throw Error("no" + 1); // Why?\n}`,
      /error/,
    );
    await expectSound();
    await check.button("My table").click();
    await page.getByLabel("The table that").fill("22 18 2\n20 15 5\n1 1 6");
    await check.button("Check my table").click();
    await expect(check.figure.cell(1, 1)).toBeVisible();
    await expectSound();
    await page.getByRole("button", { name: "中文" }).click();
    await expect(check.headline).toContainText("应为 11");
    await expectSound();
  });
}
