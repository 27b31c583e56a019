// How large the wasm memory gets.

import { trace } from "../../www/wasm/index.js";
import { core, type Method, Scene } from "../../www/wasm/internal.js";
import { methods, sample } from "./sample.js";

/** All of the memory, for the largest dungeon generated, loaded and solved. */
export function bytesPerRoom(): number {
  const scene = new Scene(sample(4096));
  scene.outcome("table");
  return core.memoryBytes / (scene.rows * scene.cols);
}

export function growthOverEdits(): number {
  const scene = new Scene(sample(200));
  return growth((turn) => {
    scene.setRoom(turn % scene.rows, (turn * 7) % scene.cols, -turn);
    scene.frame("table", scene.outcome("table").length);
  });
}

export function growthOverTraces(): number {
  const [grid, all] = [sample(8), methods()];
  return growth((turn) => trace(grid, { method: all[turn % all.length] }).dispose());
}

/** The mean over twenty traces that are alive together. */
export function bytesPerTrace(method: Method): number {
  const [grid, before] = [sample(20), core.memoryBytes];
  const traces = Array.from({ length: 20 }, () => trace(grid, { method }));
  return (core.memoryBytes - before) / traces.length;
}

/** All of the memory, after loops that give the finalizers no turn. */
export function bytesAfterLoops(): number {
  const grid = sample(20);
  for (const method of methods()) for (let turn = 0; turn < 1000; turn++) trace(grid, { method });
  return core.memoryBytes;
}

/** The bytes gained over 1,000 turns, after a few in which the allocator finds its level. */
function growth(work: (turn: number) => void): number {
  const bytesAfter = (turns: number) => {
    for (let turn = 0; turn < turns; turn++) work(turn);
    return core.memoryBytes;
  };
  const level = bytesAfter(50);
  return bytesAfter(1000) - level;
}
