// Dungeons that are made for a purpose, judged by trying every route.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../../scripts/bundle/esbuild.js";
import { model, storeWith } from "../model.js";
import { gridOf, oracle } from "../oracle.js";

const { core, nested, worthSolving } = await importSource("www/wasm/internal.ts");
await core.load();

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

/** The total of each route that `health` survives. */
function survivors(grid, health, row = 0, col = 0) {
  const room = grid[row]?.[col];
  if (room === undefined || health + room <= 0) return [];
  if (row === grid.length - 1 && col === grid[0].length - 1) return [room];
  const onward = [survivors(grid, health + room, row + 1, col), survivors(grid, health + room, row, col + 1)];
  return onward.flat().map((total) => total + room);
}

/** The least that greedy can need, however it breaks ties. */
function greedy(grid, row = 0, col = 0) {
  const [down = -Infinity, right = -Infinity] = [grid[row + 1]?.[col], grid[row][col + 1]];
  if (Math.max(down, right) === -Infinity) return Math.max(1, 1 - grid[row][col]);
  const ahead = Math.min(
    down >= right ? greedy(grid, row + 1, col) : Infinity,
    right >= down ? greedy(grid, row, col + 1) : Infinity,
  );
  return Math.max(1, ahead - grid[row][col]);
}

/** Keeps the lower need in each room, and of equal needs the higher total. */
function forward(grid) {
  const kept = [{ need: 1, total: 0 }];
  for (const rooms of grid) {
    for (const [col, room] of rooms.entries()) {
      kept[col] = [kept[col], kept[col - 1]]
        .filter(Boolean)
        .map(({ need, total }) => ({ need: Math.max(need, 1 - total - room), total: total + room }))
        .sort((a, b) => a.need - b.need || b.total - a.total)[0];
    }
  }
  return kept.at(-1).need;
}

function assertWorthSolving(grid) {
  const [rows, cols, answer, told] = [grid.length, grid[0].length, oracle(grid), JSON.stringify(grid)];
  const needs = gridOf(rows, cols, (row, col) => oracle(grid.slice(row).map((rooms) => rooms.slice(col))));
  const floored = (row, col) => {
    const ahead = [needs[row + 1]?.[col], needs[row][col + 1]].filter(Boolean);
    return (ahead.length > 0 ? Math.min(...ahead) : 1) - grid[row][col] < 1;
  };
  const route = Math.min(rows, cols) > 1 ? rows + cols - 1 : 0;
  assert.ok(answer > 1, told);
  assert.equal(gridOf(rows, cols, floored).flat().includes(true), rows * cols > 1, told);
  assert.equal(survivors(grid, answer).length, 1, told);
  assert.ok(Math.max(...grid.flat().map(Math.abs)) <= 9 && Math.max(...needs.flat()) <= 50, told);
  assert.deepEqual([greedy(grid) > answer, forward(grid) > answer], [route >= 4, route >= 5], told);
}

test("an aimed dungeon of any size meets every aim that its size allows", () => {
  for (let rows = 1; rows <= 12; rows++)
    for (let cols = 1; cols <= 12; cols++)
      for (const seed of seeds(2)) assertWorthSolving(nested(worthSolving(rows, cols, seed)));
});

test("a seed always gives the same aimed dungeon, so that a class's sheets can be made again", () => {
  assert.deepEqual(nested(worthSolving(3, 3, 174)), [
    [-1, 4, 0],
    [-1, -4, -6],
    [7, 4, -6],
  ]);
});

test("Predict's new dungeon is aimed", () => {
  const store = storeWith(undefined, { mode: "predict" });
  model.practise(store);
  assertWorthSolving(nested(store.state.dungeon.liveGrid()));
});

for (const method of ["greedy", "best-sum", "forward"]) {
  test(`Break it lures ${method} whatever it does on a tie, and each dungeon is new`, () => {
    const store = storeWith(undefined, { mode: "compare", method });
    const shown = () => nested(store.state.dungeon.liveGrid());
    const seen = new Set();
    for (const seed of seeds(40).map((index) => 10 * index)) {
      model.breakMethod(store, seed);
      const [grid, answer] = [shown(), oracle(shown())];
      const lured = {
        greedy: greedy(grid) > answer,
        "best-sum": Math.max(...survivors(grid, answer)) < Math.max(...survivors(grid, 100)),
        forward: forward(grid) > answer,
      };
      assert.ok(lured[method], JSON.stringify(grid));
      seen.add(String(grid));
      model.breakMethod(store, seed);
      assert.notDeepEqual(shown(), grid);
    }
    assert.ok(seen.size >= 35, `${seen.size} different dungeons`);
  });
}
