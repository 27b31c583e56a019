// Work that is too long for one task, as a generator that yields wherever it can pause.
// Work on a small dungeon never yields, and so is over at once.

import type { Builder, FlatGrid } from "../wasm/internal.js";

/** It yields nothing to let the page draw and hear input, or a promise to be given its value. */
export type Work<T = void> = Generator<Promise<unknown> | undefined, T>;

export function* awaiting<T>(promise: Promise<T>): Work<T> {
  return yield promise;
}

/** Does all the slices of some work in Rust, which is freed however this ends. */
export function* inSlices<Sliced extends { advance(): boolean; free(): void }, T>(
  sliced: Sliced,
  resultOf: (finished: Sliced) => T,
): Work<T> {
  try {
    while (sliced.advance()) yield;
    return resultOf(sliced);
  } finally {
    sliced.free();
  }
}

export function building(builder: Builder): Work<FlatGrid> {
  return inSlices(builder, (built) => built.grid());
}
