// Rust refuses input by throwing a plain Problem. The page wants it as a value, the package as an error.

import type { Problem } from "./built/core/bindings.js";
import { DungeonError } from "./error.js";
import type { WasmModule } from "./module.js";

export type Attempt<T> = { value: T; problem?: never } | { value?: never; problem: Problem };

function isProblem(thrown: unknown): thrown is Problem {
  return typeof thrown === "object" && thrown !== null && "cause" in thrown && "place" in thrown;
}

export function attempt<T>(call: () => T): Attempt<T> {
  try {
    return { value: call() };
  } catch (thrown) {
    if (isProblem(thrown)) return { problem: thrown };
    throw thrown;
  }
}

export function orThrow<T>(module: WasmModule, call: () => T): T {
  if (!module.loaded) throw new DungeonError("not-ready", "await init() before anything else");
  const result = attempt(call);
  if (!result.problem) return result.value;
  const { cause, message, room, place } = result.problem;
  throw new DungeonError(cause.code, message, { ...room, ...place });
}
