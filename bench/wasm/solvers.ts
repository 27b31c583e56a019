// The wasm against JavaScript, side by side.

import { minHealth } from "../../www/wasm/index.js";
import { type FlatGrid, nested, Scene } from "../../www/wasm/internal.js";
import { fourRows, textbook, tuned } from "./rivals.js";
import { sample } from "./sample.js";
import { race } from "./timing.js";

/** Nanoseconds a room, at 1000×1000 unless the name says huge. */
export function solvers() {
  const [grid, wide, huge] = [sample(1000), sample(1000, -1e9, 1e9), sample(4096)];
  const monsters = sample(1000, -1000, 300);
  const [rows, copy] = [nested(grid), grid.cells.slice()];
  const [answer, hugeAnswer] = [textbook(rows), tuned(huge)];
  const [monstersAnswer, wideAnswer] = [textbook(nested(monsters)), textbook(nested(wide))];
  const times = race({
    textbook: giving(answer, () => textbook(rows)),
    tuned: giving(answer, () => tuned(grid)),
    fourRows: giving(answer, () => fourRows(grid)),
    reading: () => copy.set(grid.cells),
    kernel: giving(answer, kernel(grid)),
    flat: giving(answer, () => minHealth(grid)),
    nested: giving(answer, () => minHealth(rows)),
    table: giving(answer, editThenTable(grid)),
    monstersTuned: giving(monstersAnswer, () => tuned(monsters)),
    monsters: giving(monstersAnswer, () => minHealth(monsters)),
    wide: giving(wideAnswer, () => minHealth(wide)),
    hugeKernel: giving(hugeAnswer, kernel(huge)),
    hugeFlat: giving(hugeAnswer, () => minHealth(huge)),
    hugeTable: giving(hugeAnswer, editThenTable(huge)),
  });
  for (const name of Object.keys(times) as (keyof typeof times)[]) {
    times[name] *= 1e6 / (name.startsWith("huge") ? huge : grid).cells.length;
  }
  return times;
}

/** Milliseconds to fill the whole table. */
export function tableTime(side: number, low: number, high: number): number {
  return race({ table: editThenTable(sample(side, low, high)) }).table;
}

function giving<T>(expected: T, solver: () => T): () => void {
  return () => {
    const actual = solver();
    if (actual !== expected) throw new Error(`${solver} gave ${actual}, not ${expected}`);
  };
}

/** A scene that has no table runs the kernel afresh, on rooms that are already in wasm memory. */
function kernel(grid: FlatGrid): () => number {
  const scene = new Scene(grid);
  return () => scene.minHealth();
}

function editThenTable(grid: FlatGrid): () => number | null | undefined {
  const scene = new Scene(grid);
  return () => {
    scene.setRoom(0, 0, grid.cells[0]);
    return scene.cells("needs", { row: 0, col: 0, rows: 1, cols: 1 })[0]?.value;
  };
}
