import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check, init } from "dungeon-dp";
import { oracle } from "../oracle.js";

await init();

const { max, min } = Math;

/** A solution that works back from the princess. `cell` is given the neighbours that exist. */
const backward = (cell) => (grid) => {
  const [rows, cols] = [grid.length, grid[0].length];
  const dp = grid.map(() => []);
  for (let i = rows - 1; i >= 0; i--) {
    for (let j = cols - 1; j >= 0; j--) {
      const ways = [dp[i][j + 1], dp[i + 1]?.[j]].filter((need) => need !== undefined);
      const [next, worst] = ways.length ? [min(...ways), max(...ways)] : [1, 1];
      dp[i][j] = cell({ room: grid[i][j], next, worst, lastRow: i === rows - 1, lastCol: j === cols - 1 });
    }
  }
  return dp[0][0];
};

const enter = ({ need, total }, room) => ({ need: max(need, 1 - total - room), total: total + room });

/** A solution that keeps one (need, total) pair per room. `keep` is given the left one first. */
const forward = (keep) => (grid) => {
  const pairs = [];
  for (const rooms of grid) {
    rooms.forEach((room, j) => {
      const before = [pairs[j - 1], pairs[j]].filter(Boolean);
      pairs[j] = keep(before.length ? before : [{ need: 1, total: 0 }], room);
    });
  }
  return pairs.at(-1).need;
};

/** A solution that walks one route. `goesDown` chooses where there is a choice. */
const walking = (goesDown) => (grid) => {
  let [i, j, pair] = [0, 0, { need: 1, total: 0 }];
  for (; i < grid.length; j === grid[0].length - 1 || (grid[i + 1] && goesDown(grid, i, j)) ? i++ : j++)
    pair = enter(pair, grid[i][j]);
  return pair.need;
};

function bestTotal(grid, i = 0, j = 0) {
  const totals = [];
  for (const rooms of grid.slice(i)) {
    rooms.slice(j).forEach((room, col) => {
      const before = [totals[col - 1], totals[col]].filter((total) => total !== undefined);
      totals[col] = room + (before.length ? max(...before) : 0);
    });
  }
  return totals.at(-1);
}

function wander(grid, i = 0, j = 0) {
  const room = grid[i]?.[j];
  if (room === undefined) return Infinity;
  if (i === grid.length - 1 && j === grid[0].length - 1) return max(1, 1 - room);
  grid[i][j] = undefined;
  const next = min(
    wander(grid, i + 1, j),
    wander(grid, i, j + 1),
    wander(grid, i - 1, j),
    wander(grid, i, j - 1),
  );
  grid[i][j] = room;
  return max(1, next - room);
}

const right = backward(({ next, room }) => max(1, next - room));

const KNOWN = {
  forward: forward((before, room) =>
    before
      .map((pair) => enter(pair, room))
      .sort((a, b) => a.need - b.need || b.total - a.total)
      .at(0),
  ),
  "forward-by-need": forward((before, room) => enter(before.sort((a, b) => a.need - b.need)[0], room)),
  greedy: walking((grid, i, j) => grid[i + 1][j] >= grid[i][j + 1]),
  "best-sum": walking((grid, i, j) => bestTotal(grid, i + 1, j) >= bestTotal(grid, i, j + 1)),
  "four-directions": wander,
  "final-total": (grid) => max(1, 1 - bestTotal(grid)),
  "ignores-potions": backward(({ next, room }) => (room < 0 ? next - room : next)),
  "square-only": (grid) => right(grid.map((rooms) => grid.map((_, j) => rooms[j]))),
  "capped-search": (grid) => (oracle(grid) > 2000 ? -1 : oracle(grid)),
  "no-edge-floor": backward(({ next, room, lastRow, lastCol }) =>
    lastRow !== lastCol ? next - room : max(1, next - room),
  ),
  "zero-floor-column": backward(({ next, room, lastRow, lastCol }) =>
    max(lastCol && !lastRow ? 0 : 1, next - room),
  ),
  "forgot-floor": backward(({ next, room }) => next - room),
  "added-room": backward(({ next, room }) => max(1, next + room)),
  "larger-neighbour": backward(({ worst, room }) => max(1, worst - room)),
  "zero-is-alive": backward(({ next, room, lastRow, lastCol }) =>
    max(0, (lastRow && lastCol ? 0 : next) - room),
  ),
};

const UNLISTED = {
  "skips the entrance": (grid) => right(grid.map((rooms, i) => (i ? rooms : [0, ...rooms.slice(1)]))),
  "skips the princess": backward(({ next, room, lastRow, lastCol }) =>
    lastRow && lastCol ? 1 : max(1, next - room),
  ),
  "takes the absolute value": backward(({ next, room }) => Math.abs(next - room) || 1),
  "starts anew at each potion": backward(({ next, room }) => (room > 0 ? 1 : next - room)),
  "adds 1 twice": (grid) => right(grid) + 1,
  "keeps to the top and the right": walking(() => false),
  "has 1000 for infinity": backward(({ next, room, lastRow, lastCol }) =>
    max(1, (lastRow || lastCol ? min(next, 1000) : next) - room),
  ),
  "overflows 16 bits": backward(({ next, room }) => (max(1, next - room) << 16) >> 16),
  "walks from the princess": (grid) => right(grid.reverse().map((rooms) => rooms.reverse())),
};

const copy = (grid) => grid.map((rooms) => [...rooms]);

/** The dungeon less one row, less one column, or with one room a step nearer 0. */
function* simpler(grid) {
  const without = (list, index) => list.filter((_, other) => other !== index);
  if (grid.length > 1) for (const i of grid.keys()) yield without(grid, i);
  if (grid[0].length > 1) for (const j of grid[0].keys()) yield grid.map((rooms) => without(rooms, j));
  for (const [i, rooms] of grid.entries())
    for (const [j, room] of rooms.entries())
      if (room) yield grid.with(i, rooms.with(j, room - Math.sign(room)));
}

function minimalFailure(solution) {
  const verdict = check(solution);
  assert.equal(verdict.ok, false);
  assert.equal(verdict.expected, oracle(verdict.grid));
  assert.equal(verdict.actual, solution(copy(verdict.grid)));
  assert.notEqual(verdict.actual, verdict.expected);
  for (const grid of simpler(verdict.grid))
    assert.equal(solution(copy(grid)), oracle(grid), JSON.stringify(grid));
  return verdict;
}

for (const [name, solution] of Object.entries(KNOWN)) {
  test(`${name} is caught within 12 rooms, and named`, () => {
    const { grid, mistake } = minimalFailure(solution);
    assert.ok(grid.flat().length <= 12);
    assert.equal(mistake, name);
  });
}

for (const [name, solution] of Object.entries(UNLISTED)) {
  test(`a solution that ${name} is caught, and given no name`, () => {
    assert.equal(minimalFailure(solution).mistake, undefined);
  });
}

test("a solution that is wrong on one small shape only is caught", () => {
  for (const shape of ["1x7", "3x4", "6x2", "7x9"]) {
    const shapeOf = (grid) => `${grid.length}x${grid[0].length}`;
    const { grid, mistake } = minimalFailure((grid) => right(grid) + Number(shapeOf(grid) === shape));
    assert.deepEqual([shapeOf(grid), mistake], [shape, undefined]);
  }
});

for (const method of "table edges-first deficit push rolling-row rolling-column memo binary-search frontier".split(
  " ",
)) {
  test(`the ${method} listing passes`, () => {
    const source = readFileSync(`www/listings/${method}/solution.js`, "utf8");
    assert.equal(check(new Function(`${source}; return calculateMinimumHP`)()).ok, true);
  });
}

test("dungeons reach the judge's limits and never pass them", () => {
  const most = { rows: 0, cols: 0, room: 0, calls: 0 };
  const { tried } = check((grid) => {
    most.calls++;
    most.rows = max(most.rows, grid.length);
    most.cols = max(most.cols, grid[0].length);
    for (const rooms of grid) most.room = max(most.room, ...rooms.map(Math.abs));
    return right(grid);
  });
  assert.deepEqual(most, { rows: 200, cols: 200, room: 1000, calls: tried });
});

test("a solution may change its input", () => {
  const wiping = (grid) => right(grid.splice(0));
  assert.equal(check(wiping).ok, true);
});

test("an exception, or an answer that is no number, is told with its dungeon", () => {
  const failure = { ok: false, grid: [[0]], expected: 1 };
  const throwing = () => {
    throw new RangeError("no");
  };
  assert.deepEqual(check(throwing), { ...failure, error: "RangeError: no" });
  assert.deepEqual(
    check(() => "1"),
    { ...failure, error: "returned string, not a number" },
  );
  assert.deepEqual(
    check(() => 1.5),
    { ...failure, actual: 1.5 },
  );
});
