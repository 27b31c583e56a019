// How large the wasm memory gets.

import { trace } from "../../www/engine/index.js";
import { core, profiles, Scene } from "../../www/engine/internal.js";
import { sample } from "./sample.js";

/** All of the memory, for the largest dungeon generated, loaded and solved. */
export function bytesPerRoom(): number {
  const scene = new Scene(sample(4096));
  scene.outcome();
  return core.memoryBytes / (scene.rows * scene.cols);
}

export function growthOverEdits(): number {
  const scene = new Scene(sample(200));
  return growth((turn) => {
    scene.setRoom(turn % scene.rows, (turn * 7) % scene.cols, -turn);
    scene.frame(scene.outcome().length);
  });
}

export function growthOverTraces(): number {
  const [grid, methods] = [sample(8), profiles().map(({ method }) => method)];
  return growth((turn) => trace(grid, { method: methods[turn % methods.length] }).dispose());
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
