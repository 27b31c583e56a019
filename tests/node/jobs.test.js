// Long work on large dungeons: it pauses, gives way, and copes with the end of memory.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, test } from "node:test";
import { CLASSIC, model as m, storeWith } from "../model.js";
import { gridOf, seeded } from "../oracle.js";

/** Work that waits until `finish` is called, and notes when it is cleaned up. */
function waitingWork() {
  const control = { ended: false };
  const promise = new Promise((resolve) => {
    control.finish = resolve;
  });
  function* work() {
    try {
      return yield* m.awaiting(promise);
    } finally {
      control.ended = true;
    }
  }
  return Object.assign(control, { work: work() });
}

function finished(work) {
  for (let pauses = 0; ; pauses++) {
    const { done, value } = work.next();
    if (done) return { value, pauses };
  }
}

const flat = (rows) => ({ rows: rows.length, cols: rows[0].length, cells: Int32Array.from(rows.flat()) });
const roomsOf = ({ state }) => JSON.parse(state.dungeon.write("json"));

describe("a job", () => {
  function pending(store, rows) {
    const { work, finish } = waitingWork();
    const ending = m.prepareDungeon(store, work, (grid) => m.replaceDungeon(store, grid));
    return () => {
      finish(flat(rows));
      return ending;
    };
  }

  test("is busy until its action, which a change of method does not stop", async () => {
    const store = storeWith();
    const finish = pending(store, [[-4]]);
    m.switchTo(store, { method: "memo" });
    assert.deepEqual([store.state.busy, roomsOf(store)], [true, CLASSIC]);
    await finish();
    assert.deepEqual([store.state.busy, store.state.method, roomsOf(store)], [false, "memo", [[-4]]]);
  });

  test("gives way to a later one, whichever would end first", async () => {
    const store = storeWith();
    const [first, second] = [pending(store, [[1]]), pending(store, [[2]])];
    await second();
    await first();
    assert.deepEqual([store.state.busy, roomsOf(store)], [false, [[2]]]);
  });

  for (const [subject, act] of [
    ["dungeon", (store) => m.openExample(store, "tie")],
    ["dungeon", (store) => m.setRoom(store, { row: 0, col: 0 }, 5)],
    ["view", (store) => m.switchTo(store, { mode: "walk" })],
    ["view", (store) => m.applySetting(store, "method", "memo")],
  ]) {
    test(`on the ${subject} is dropped and cleaned up by ${act}`, async () => {
      const store = storeWith();
      const waiting = waitingWork();
      const ending = store.jobs.run(subject, waiting.work, () => assert.fail("it was dropped"));
      act(store);
      assert.deepEqual([waiting.ended, store.state.busy], [true, false]);
      waiting.finish();
      await ending;
    });
  }

  test("that Rust refuses gives the problem and changes nothing", async () => {
    const store = storeWith();
    const problem = await m.prepareDungeon(store, store.state.dungeon.resized(5000, 1), assert.fail);
    assert.deepEqual([problem.cause.code, store.state.busy, roomsOf(store)], ["too-large", false, CLASSIC]);
  });
});

describe("a dungeon made in slices", () => {
  test("is spliced as an array would be", () => {
    const random = seeded(174);
    const rows = gridOf(1100, 1000, () => random(-9, 9));
    const { dungeon } = storeWith(rows).state;
    const blank = Array(1000).fill(0);
    for (const [work, expected] of [
      [dungeon.spliced("rows", 600, 1, 2), rows.toSpliced(600, 1, blank, blank)],
      [dungeon.spliced("cols", 3, 2, 1), rows.map((row) => row.toSpliced(3, 2, 0))],
      [dungeon.resized(1101, 999), [...rows, blank].map((row) => row.slice(0, 999))],
    ]) {
      const { value, pauses } = finished(work);
      assert.deepEqual(value, flat(expected));
      assert.equal(pauses, 2);
    }
  });

  test("has the rooms that its seed gives in one piece", () => {
    const made = (rows) => finished(m.building(m.randomDungeon(rows, 4096, -9, 9, 174)));
    const [short, long] = [made(100), made(300)];
    assert.deepEqual([short.pauses, long.pauses], [0, 2]);
    assert.deepEqual(long.value.cells.subarray(0, 100 * 4096), short.value.cells);
    assert.notDeepEqual(long.value.cells.subarray(128 * 4096, 228 * 4096), short.value.cells);
  });
});

test("the grid outside wasm memory follows every edit, and an author's array is never touched", () => {
  const given = flat(CLASSIC);
  const store = storeWith(given);
  const steps = [
    () => m.setRoom(store, { row: 1, col: 2 }, 8),
    () => m.setRoom(store, { row: 2, col: 0 }, -8),
    () => m.openExample(store, "corridor"),
    () => m.setRoom(store, { row: 0, col: 4 }, 0),
    ...Array(4).fill(() => m.undo(store)),
    ...Array(3).fill(() => m.redo(store)),
  ];
  for (const step of steps) {
    step();
    assert.deepEqual(store.state.dungeon.liveGrid(), flat(roomsOf(store)));
  }
  assert.deepEqual(given, flat(CLASSIC));
});

test("where memory ends, any method and mode either shows or falls back to the table", () => {
  const program = `import { model as m, screenOf, storeWith } from "./tests/model.js";
    const outcomes = new Set();
    for (const side of [900, 1500, 1900, 2300]) {
      const store = storeWith({ rows: side, cols: side, cells: new Int32Array(side * side).fill(-1) });
      for (const value of [-1, -1e9]) {
        outcomes.add(m.setRoom(store, { row: 0, col: 0 }, value)?.cause.code ?? "edited");
        for (const method of ["forward", "binary-search", "memo"]) for (const mode of m.MODES) {
          m.applySetting(store, "method", method);
          m.applySetting(store, "mode", mode);
          for (const { source } of screenOf(store).boards) source.cells({ row: 0, col: 0, rows: 1, cols: 1 });
          const asAsked = store.state.mode === mode && store.state.method === method;
          outcomes.add(asAsked ? "shown" : store.state.method);
        }
      }
      store.editor.unload();
    }
    console.log(JSON.stringify([...outcomes].sort()));`;
  const options = ["--wasm-max-mem-pages=1024", "--input-type=module", "--eval", program];
  const outcomes = JSON.parse(execFileSync(process.execPath, options, { encoding: "utf8" }));
  assert.deepEqual(outcomes, ["edited", "out-of-memory", "shown", "table"]);
});
