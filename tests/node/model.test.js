// The store, its actions and its selectors.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { CLASSIC, model as m, screenOf, storeWith, valuesOf } from "../model.js";
import { gridOf, oracle, seeded, TRAP } from "../oracle.js";

const at = (row, col) => ({ row, col });
const rooms = ({ state }) => [...state.dungeon.liveGrid().cells];

function answer(store, text) {
  m.typeAnswer(store, text);
  m.checkAnswer(store);
}

describe("typing", () => {
  test("belongs to its dungeon, however another one comes", () => {
    const other = () => ({ rows: 2, cols: 2, cells: Int32Array.of(1, 2, 3, 4) });
    for (const open of [m.openDungeon, m.replaceDungeon]) {
      const store = storeWith();
      m.typeInRoom(store, at(0, 1), "-99");
      open(store, other(), null);
      m.finishTyping(store);
      assert.deepEqual(rooms(store), [1, 2, 3, 4]);
      m.undo(store);
      assert.deepEqual(rooms(store), CLASSIC.flat().with(1, -99));
    }
  });

  test("a refused text changes nothing, and its reason goes with its dungeon", () => {
    const store = storeWith();
    m.typeInRoom(store, at(0, 0), "1e10");
    assert.equal(m.commitTyping(store), false);
    assert.deepEqual(
      [store.state.refused.problem.cause.code, rooms(store)],
      ["out-of-range", CLASSIC.flat()],
    );
    m.openExample(store, "tie");
    assert.deepEqual([store.state.typing, store.state.refused], [null, null]);
  });

  test("± flips the room, and is the sign of the digits that follow, whatever the room held", () => {
    for (const held of [-2, 0, 4]) {
      for (const [presses, sign] of [
        [1, -1],
        [2, 1],
      ]) {
        const store = storeWith([[held]]);
        for (let press = 0; press < presses; press++) m.flipRoomSign(store, at(0, 0));
        assert.deepEqual(rooms(store), [sign * held + 0]);
        m.typeInRoom(store, at(0, 0), "3", true);
        m.finishTyping(store);
        assert.deepEqual(rooms(store), [sign * 3]);
      }
    }
  });
});

describe("editing", () => {
  test("undo and redo pass through every version of a seeded run of edits", () => {
    const random = seeded(11);
    const store = storeWith();
    const versions = [rooms(store)];
    for (let edit = 0; edit < 60; edit++) {
      const { dungeon } = store.state;
      if (random(0, 3))
        m.setRoom(store, at(random(0, dungeon.rows - 1), random(0, dungeon.cols - 1)), -10 - edit);
      else
        m.prepareDungeon(store, dungeon.resized(random(1, 4), random(1, 4)), (grid) =>
          m.reshape(store, grid),
        );
      versions.push(rooms(store));
      assert.equal(store.state.dungeon.minHealth(), oracle(JSON.parse(store.state.dungeon.write("json"))));
    }
    for (const version of versions.toReversed().slice(1)) {
      m.undo(store);
      assert.deepEqual(rooms(store), version);
    }
    for (const version of versions.slice(1)) {
      m.redo(store);
      assert.deepEqual(rooms(store), version);
    }
  });

  test("a refused edit changes nothing", () => {
    const store = storeWith();
    const { state } = store;
    assert.equal(m.setRoom(store, at(0, 0), 2e9).cause.code, "out-of-range");
    assert.equal(m.setDungeon(store, [[1], []]).cause.code, "ragged");
    assert.equal(store.state, state);
    assert.deepEqual([rooms(store), store.history.canUndo], [CLASSIC.flat(), false]);
  });

  test("the dungeon comes back after its memory is freed", () => {
    const store = storeWith(TRAP);
    store.editor.unload();
    assert.deepEqual([rooms(store), m.traceOf(store.state).answer], [TRAP.flat(), 3]);
  });
});

describe("selectors", () => {
  test("asking about one method or mode never changes what another state shows", () => {
    const store = storeWith(TRAP, { step: 5 });
    const [, table] = screenOf(store).boards;
    const before = valuesOf(table);
    for (const { method } of m.allMethods())
      for (const mode of m.MODES) screenOf({ state: { ...store.state, method, mode } });
    assert.deepEqual(valuesOf(table), before);
    assert.deepEqual(before, [null, null, null, null, 6, 4, 10, 7, 4]);
  });

  test("the step stays within the range and the trace", () => {
    assert.equal(m.stepOf(storeWith(CLASSIC, { step: m.END }).state), 14);
    assert.equal(m.stepOf(storeWith(CLASSIC, { step: 1, range: [3, 7] }).state), 3);
    assert.deepEqual(m.boundsOf(storeWith(CLASSIC, { range: [20, m.END] }).state), [14, 14]);
  });

  test("Predict falls back on the table for a method that it cannot ask about", () => {
    assert.equal(m.methodOf(storeWith(CLASSIC, { mode: "predict", method: "memo" }).state).method, "table");
  });
});

describe("playback", () => {
  function played(t, store, ms) {
    t.mock.timers.enable({ apis: ["setTimeout"] });
    const steps = [];
    store.subscribe(() => steps.push(m.stepOf(store.state)));
    new m.Clock(store).visible = true;
    m.play(store);
    for (let passed = 0; passed < ms; passed += 10) t.mock.timers.tick(10);
    t.mock.timers.reset();
    return steps;
  }

  test("moves over a timeline that is no method, and stops at its end", (t) => {
    const store = storeWith();
    m.showTimeline(store, { length: 4, frame: () => assert.fail("playback needs no frame") });
    assert.deepEqual(played(t, store, 10_000), [1, 2, 3, 4]);
    assert.equal(store.state.playing, false);
  });

  test("loops within its range", (t) => {
    assert.deepEqual(played(t, storeWith(CLASSIC, { range: [4, 6], loop: true }), 6000), [5, 6, 4, 5, 6]);
  });

  test("the fastest speed that is accepted still takes whole steps", (t) => {
    const speed = m.readSetting("speed", "1e308");
    assert.deepEqual(played(t, storeWith(CLASSIC, { speed }), 100), [1, 9, 14]);
  });
});

describe("the quiz", () => {
  const quiz = () => storeWith(CLASSIC, { mode: "predict" });

  test("reports each answer, and resumes after a visit to another mode", () => {
    const store = quiz();
    const events = [];
    store.subscribe((event) => event && events.push([event.given, event.correct]));
    for (const text of ["6", "six", "-24", "1"]) answer(store, text);
    assert.deepEqual(events, [
      [6, true],
      [-24, false],
      [1, true],
    ]);
    m.switchTo(store, { mode: "compare" });
    m.hint(store);
    m.switchTo(store, { mode: "predict" });
    assert.deepEqual([m.stepOf(store.state), m.quizOf(store.state).hints], [2, 0]);
  });

  test("each method keeps its own, and starting one over leaves the others", () => {
    const store = quiz();
    for (const text of ["6", "1"]) answer(store, text);
    m.switchTo(store, { method: "deficit" });
    answer(store, "5");
    m.seek(store, 0);
    m.switchTo(store, { method: "table" });
    assert.equal(m.stepOf(store.state), 2);
  });

  test("it comes back with its dungeon, by Undo or by being opened again", () => {
    for (const [leave, comeBack] of [
      [(store) => m.openExample(store, "tie"), m.undo],
      [(store) => m.openExample(store, "tie"), (store) => m.openExample(store, "classic")],
      [(store) => m.setRoom(store, at(0, 0), 9), m.undo],
    ]) {
      const store = quiz();
      for (const text of ["6", "1"]) answer(store, text);
      leave(store);
      assert.equal(m.stepOf(store.state), 0);
      comeBack(store);
      assert.equal(m.stepOf(store.state), 2);
    }
  });

  test("unchecked text stays through a hint, and goes with its cell", () => {
    const store = quiz();
    m.typeAnswer(store, "4");
    const seen = [1, 2, 3].map(() => {
      m.hint(store);
      return [m.stepOf(store.state), m.begunQuizOf(store.state).unchecked];
    });
    assert.deepEqual(seen, [
      [0, "4"],
      [0, "4"],
      [1, ""],
    ]);
  });

  test("a refusal goes with its dungeon", () => {
    const store = quiz();
    answer(store, "six");
    assert.match(screenOf(store).reply.text, /whole number/);
    m.openExample(store, "tie");
    assert.equal(screenOf(store).reply, undefined);
  });

  test("among deficits it quotes the cell, not the need", () => {
    const store = storeWith(CLASSIC, { mode: "predict", method: "deficit", step: 10 });
    m.pick(store, at(1, 0));
    assert.equal(valuesOf(screenOf(store).boards[1])[3], 5);
    assert.match(screenOf(store).reply.text, /he loses 5, and he has only 5/);
  });
});

describe("Walk and Compare", () => {
  test("the map of where he can get waits for the end of a first try", () => {
    const store = storeWith(CLASSIC, { mode: "walk", health: 7 });
    const map = () => valuesOf(screenOf(store).boards[1]).filter(Boolean);
    assert.deepEqual(map(), [5]);
    m.steer(store, "down");
    m.backTo(store, 0);
    assert.deepEqual(map(), [5, 2, 5, 6, 1]);
  });

  test("a start health that kills him on the way to a larger one opens no map", () => {
    for (const moves of [[], ["right"]]) {
      const store = storeWith(CLASSIC, { mode: "walk" });
      for (const way of moves) m.steer(store, way);
      for (const health of [1, 12]) m.setStartHealth(store, health);
      assert.equal(m.showsReach(store.state), false);
    }
  });

  test("beside the map, his trail has a route's colour only while he can still win", () => {
    for (const [health, wrongRoute] of [
      [6, true],
      [7, false],
    ]) {
      const store = storeWith(CLASSIC, { mode: "walk", health });
      m.showReach(store);
      m.steer(store, "right");
      assert.deepEqual(
        screenOf(store).boards.map(({ marks }) => marks.wrongRoute),
        [wrongRoute, wrongRoute],
      );
    }
  });

  test("a walk comes back with its dungeon and its start health", () => {
    const store = storeWith(CLASSIC, { mode: "walk", health: 9 });
    m.steer(store, "right");
    m.openExample(store, "tie");
    m.undo(store);
    assert.deepEqual(m.walkOf(store.state).health, [9, 7, 4]);
  });

  test("a choice between equals is told as a tie", () => {
    const random = seeded(5);
    const ties = new Set();
    for (let round = 0; round < 400; round++) {
      const grid = gridOf(3, 3, () => random(-3, 2));
      for (const method of ["greedy", "best-sum"]) {
        const { sentence } = screenOf(storeWith(grid, { mode: "compare", method })).narration;
        assert.doesNotMatch(
          sentence,
          /to (−?\d+) rather than \w+ to \1\.|add up to (−?\d+), over.* with \2\./,
        );
        if (sentence.includes("On a tie")) ties.add(method);
      }
    }
    assert.equal(ties.size, 2);
  });

  test("only the student's own edit is praised for breaking a method", () => {
    for (const leave of [m.undo, (store) => m.openExample(store, "forwardTrap")]) {
      const store = storeWith(TRAP, { mode: "compare", method: "greedy" });
      m.startChallenge(store);
      leave(store);
      assert.match(screenOf(store).narration.headline, /^It says 5/);
    }
  });

  test("a route that goes elsewhere is given its own need", () => {
    const grid = [
      [2, -4, 6],
      [-1, -2, 0],
      [-7, -1, -6],
      [30, -2, -3],
    ];
    const { sentence } = screenOf(storeWith(grid, { mode: "compare", method: "forward" })).narration;
    assert.match(sentence, /kept way needs 11.*another route, which needs 8\.$/);
  });
});

describe("the camera", () => {
  const layoutOf = (store) =>
    m.layOut({ width: 700, height: 300 }, screenOf(store).boards, store.state.camera);

  test("goes to a room close enough to read it, and pans just enough to follow the cursor", () => {
    const store = storeWith(gridOf(200, 200, () => -1));
    assert.equal(layoutOf(store).numbers, false);
    m.goTo(store, layoutOf(store), at(120, 30));
    const { area, numbers } = layoutOf(store);
    assert.ok(numbers && area.row <= 120 && 120 < area.row + area.rows);
    m.moveCursor(store, layoutOf(store), at(area.row - 1, 30));
    assert.deepEqual(layoutOf(store).area, { ...area, row: area.row - 1 });
  });
});

test("every setting reads back from its own text", () => {
  const settings = {
    ...m.DEFAULTS,
    step: m.END,
    range: [2, m.END],
    speed: 0.5,
    health: 9,
    loop: true,
    panels: ["code", "table"],
  };
  for (const [name, value] of Object.entries(settings))
    assert.deepEqual(m.readSetting(name, m.writeSetting(name, value)), value, name);
  for (const [name, text] of [
    ["range", "7-3"],
    ["speed", "0"],
    ["health", "6.5"],
    ["step", "-1"],
    ["mode", "fly"],
  ])
    assert.equal(m.readSetting(name, text), undefined, text);
});
