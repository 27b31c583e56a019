import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { DungeonError, init, minHealth, parse, solve, trace } from "dungeon-dp";
import { CLASSIC, gridOf, oracle, seeded, TRAP } from "../oracle.js";

const tooEarly = await Promise.resolve(CLASSIC)
  .then(minHealth)
  .catch((error) => error);
await Promise.all([init(), init()]);

const METHODS = readdirSync("www/listings");

const cases = (file) =>
  readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("a call before init says so", () => {
  assert.equal(tooEarly.code, "not-ready");
});

test("the classic is solved as plain data", () => {
  assert.deepEqual(solve(CLASSIC), {
    minHealth: 7,
    table: [
      [7, 5, 2],
      [6, 11, 5],
      [1, 1, 6],
    ],
    route: [
      [0, 0],
      [0, 1],
      [0, 2],
      [1, 2],
      [2, 2],
    ],
    health: [7, 5, 2, 5, 6, 1],
  });
});

test("the tutorials' examples give their answers", () => {
  for (const { grid, expected } of cases("tests/data/examples.jsonl"))
    assert.equal(minHealth(grid), expected);
});

// Other people's cases may not be copied into the project, so they run only where they are at hand.
const publicCases = process.env.PUBLIC_CASES ?? "../shared/data/public-cases.jsonl";
test("published cases give their answers", {
  skip: !existsSync(publicCases) && "PUBLIC_CASES is not set",
}, () => {
  for (const { grid, expected } of cases(publicCases)) {
    assert.deepEqual(
      [minHealth(grid), solve(grid).minHealth, trace(grid).answer],
      [expected, expected, expected],
    );
  }
});

test("answers past 32 bits are exact", () => {
  assert.equal(minHealth(gridOf(200, 200, () => -1000)), 399001);
  assert.equal(minHealth(gridOf(3, 3, () => -1e9)), 5000000001);
  assert.equal(solve(gridOf(3, 3, () => -1e9)).table[0][0], 5000000001);
});

test("nested and flat grids of any shape agree with the oracle", () => {
  const random = seeded(174);
  for (let round = 0; round < 300; round++) {
    const [rows, cols, bound] = [random(1, 70), random(1, 70), [3, 1000, 1e9][round % 3]];
    const grid = gridOf(rows, cols, () => random(-bound, Math.ceil(bound / 2)));
    const expected = oracle(grid);
    assert.equal(minHealth(grid), expected);
    assert.equal(minHealth({ rows, cols, cells: Int32Array.from(grid.flat()) }), expected);
    assert.equal(solve(grid).minHealth, expected);
  }
});

test("one call's rooms never leak into the next, even when a row calls back", () => {
  assert.deepEqual([gridOf(9, 9, () => -1), [[-3]], CLASSIC].map(minHealth), [18, 4, 7]);
  const row = Object.defineProperty([0, 0], 1, { get: () => -minHealth([[-9, -9]]) });
  assert.equal(minHealth([[-1, -1], row]), 21);
});

test("an Int32Array from another realm is a grid too", () => {
  assert.equal(
    minHealth(runInNewContext("({ rows: 1, cols: 2, cells: Int32Array.of(9, -3, -4).subarray(1) })")),
    8,
  );
});

test("the table's trace fills every room, then walks the route", () => {
  const steps = trace(CLASSIC);
  assert.deepEqual([steps.length, steps.answer], [14, 7]);
  assert.deepEqual(steps.at(0), {
    kind: "fill",
    row: 2,
    col: 2,
    room: -5,
    right: null,
    down: null,
    chosen: null,
    value: 6,
  });
  assert.deepEqual(steps.at(4), {
    kind: "fill",
    row: 1,
    col: 1,
    room: -10,
    right: 5,
    down: 1,
    chosen: "down",
    value: 11,
  });
  assert.deepEqual(steps.at(-1), { kind: "move", row: 2, col: 2, health: 1 });
  assert.deepEqual([steps.at(14), steps.at(-15), steps.at(2 ** 32)], [undefined, undefined, undefined]);
  assert.deepEqual(
    [...steps],
    Array.from({ length: 14 }, (_, index) => steps.at(index)),
  );
});

test("other methods give their own answers, or none at the limit", () => {
  assert.deepEqual(
    ["greedy", "forward", "memo"].map((method) => trace(TRAP, { method }).answer),
    [5, 5, 3],
  );
  const stopped = trace(
    gridOf(200, 200, () => -1),
    { method: "recursion" },
  );
  assert.deepEqual([stopped.answer, stopped.at(-1).kind], [undefined, "limit"]);
});

test("a disposed trace says so, and disposing twice is harmless", () => {
  const steps = trace(CLASSIC);
  steps.dispose();
  steps.dispose();
  assert.throws(() => steps.at(0), { name: "DungeonError", code: "disposed" });
});

test("parse gives the grid, its warnings and the other readings", () => {
  assert.deepEqual(parse("Input: dungeon = [[1,-2],[3,4]]"), {
    grid: [
      [1, -2],
      [3, 4],
    ],
    warnings: [],
    alternatives: [],
  });
  const { grid, warnings, alternatives } = parse("1 2\n3 4");
  assert.deepEqual(
    warnings.map(({ code }) => code),
    ["several-readings"],
  );
  assert.deepEqual(
    new Set([grid, ...alternatives].map(JSON.stringify)),
    new Set(["[[3,4]]", "[[1,2],[3,4]]"]),
  );
});

test("bad input throws a DungeonError with its position, and the module keeps working", () => {
  const bad = [
    [[], { code: "empty" }],
    [[[1, 2], [3]], { code: "ragged", row: 1, col: 1 }],
    [
      [[1, 2.5]],
      { code: "not-an-integer", row: 0, col: 1, message: "room (0, 1): 2.5 is not a whole number" },
    ],
    [[[0], [Number.NaN]], { code: "not-a-number", row: 1, col: 0 }],
    [[["3"]], { code: "not-a-number", message: 'room (0, 0): "3" is not a number' }],
    [[[3n]], { code: "not-a-number" }],
    [[new Array(2)], { code: "not-a-number" }],
    [[[1e9 + 1]], { code: "out-of-range" }],
    [[[2 ** 32]], { code: "out-of-range" }],
    [gridOf(4097, 1, () => 0), { code: "too-large" }],
    [undefined, { code: "not-a-grid" }],
    ["[[1]]", { code: "not-a-grid" }],
  ];
  for (const call of [minHealth, solve, trace]) {
    for (const [grid, expected] of bad) {
      assert.throws(() => call(grid), DungeonError);
      assert.throws(() => call(grid), expected);
    }
  }
  assert.throws(() => trace(CLASSIC, { method: "magic" }), { code: "unknown-method" });
  assert.throws(() => parse("1,2\n3,x"), { code: "not-a-number", line: 2, column: 3 });
  assert.throws(() => parse(CLASSIC), { code: "not-text" });
  assert.equal(minHealth(CLASSIC), 7);
});

test("a grid that throws when it is read is refused, any number of times", () => {
  const cells = Int32Array.of(-1, -2);
  const { proxy: revoked, revoke } = Proxy.revocable([], {});
  revoke();
  const fail = () => {
    throw new Error("unreadable");
  };
  const throwing = (target, key) => Object.defineProperty(target, key, { get: fail });
  const grids = [
    { rows: 1, cols: 2, cells: new Proxy(cells, {}) },
    ...["length", "subarray", "constructor"].map((key) => ({
      rows: 1,
      cols: 2,
      cells: throwing(cells.slice(), key),
    })),
    throwing({ cols: 2, cells }, "rows"),
    revoked,
    [revoked],
    [[revoked]],
    throwing([[1], [2]], 1),
    [throwing([1, 2], 1)],
    [new Proxy([1], { get: fail })],
    [[{ toString: fail }]],
  ];
  // The wasm's stack is 1 MB. A frame that an exception skipped would never give its share back.
  for (let round = 0; round < 1100; round++) {
    for (const call of [minHealth, solve, trace]) {
      for (const grid of grids) assert.throws(() => call(grid), DungeonError);
    }
  }
  assert.equal(minHealth(new Proxy(CLASSIC, {})), 7);
});

test("a trace stays whole while many others are made, and its grid changes", () => {
  const random = seeded(174);
  const made = Array.from({ length: 100 }, (_, index) => {
    const cells = Int32Array.from({ length: 12 }, () => random(-9, 5));
    const steps = trace({ rows: 3, cols: 4, cells }, { method: METHODS[index % METHODS.length] });
    const expected = [...steps];
    cells.fill(0);
    return { steps, expected };
  });
  made[0].steps.dispose();
  assert.throws(() => made[0].steps.at(0), { code: "disposed" });
  for (const { steps, expected } of made.slice(1)) assert.deepEqual([...steps], expected);
});

/** What `body` returns in a process of its own, whose wasm memories cannot grow past 64 MB. */
function within64Megabytes(body) {
  const program = `import * as api from "dungeon-dp"; await api.init();
    console.log(JSON.stringify((${body})(api, ${JSON.stringify(METHODS)})));`;
  const options = ["--wasm-max-mem-pages=1024", "--input-type=module", "--eval", program];
  return JSON.parse(execFileSync(process.execPath, options, { encoding: "utf8" }));
}

test("traces that are never disposed do not use up the memory", () => {
  const finished = within64Megabytes(({ trace }, methods) => {
    const grid = { rows: 20, cols: 20, cells: new Int32Array(400).fill(-1) };
    const traces = methods.flatMap((method) => Array.from({ length: 150 }, () => trace(grid, { method })));
    return traces.filter((steps) => steps.at(-1).kind === "move").length;
  });
  assert.equal(finished, 150 * (METHODS.length - 1));
});

test("running out of memory is a DungeonError, and the module keeps working", () => {
  const outcomes = within64Megabytes(({ DungeonError, minHealth, parse, solve, trace }, methods) => {
    const outcome = (call) => {
      try {
        call();
        return "done";
      } catch (error) {
        return error instanceof DungeonError ? error.code : String(error);
      }
    };
    const seen = [];
    for (const side of [4096, 3000, 2300, 1900, 1500, 1200, 900, 300]) {
      for (const room of [-1, -1e9]) {
        const grid = { rows: side, cols: side, cells: new Int32Array(side * side).fill(room) };
        seen.push(outcome(() => minHealth(grid)));
        if (side > 2000) seen.push(outcome(() => solve(grid)));
        for (const method of methods) seen.push(outcome(() => trace(grid, { method }).at(5)));
      }
    }
    for (const text of ["0 ".repeat(4e7), "０".repeat(3e7), `${"0,".repeat(4000)}\n`.repeat(4000)])
      seen.push(outcome(() => parse(text)));
    return [...new Set(seen), solve(parse("-2,-3;-5,1").grid).minHealth];
  });
  assert.deepEqual(outcomes, ["done", "out-of-memory", 6]);
});
