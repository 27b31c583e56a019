// A bound on the traces in wasm memory. Finalizers never run inside a loop, so they cannot be one.
// The traces read longest ago are put away as their grids, and are rebuilt if they are read again.

import { attempt } from "./attempt.js";
import { TraceHandle } from "./built/core/bindings.js";
import { type Grid, withPacked } from "./grid.js";

const MOST_TRACES = 32;
/** Two of the largest dungeons, so that any two traces can be read in turn. */
const MOST_ROOMS = 2 * 4096 ** 2;

/** What a trace is built from. It has no grid while it is in wasm memory. */
interface Source {
  method: string;
  grid: Grid | undefined;
}

/** The least recently read first. */
const handles = new Map<Source, TraceHandle>();
const finalizers = new FinalizationRegistry(free);

export class CachedTrace {
  readonly #source: Source;

  constructor(grid: Grid, method: string) {
    this.#source = { grid, method };
    build(this.#source);
    finalizers.register(this, this.#source);
  }

  /** Valid until another trace is made or read. */
  handle(): TraceHandle {
    const handle = handles.get(this.#source) ?? build(this.#source);
    handles.delete(this.#source);
    handles.set(this.#source, handle);
    return handle;
  }

  free(): void {
    free(this.#source);
  }
}

function build(source: Source): TraceHandle {
  const make = () => withPacked(source.grid as Grid, (grid) => new TraceHandle(grid, source.method));
  const { value, problem } = attempt(make);
  if (problem && problem.cause.code !== "out-of-memory") throw problem;
  if (problem) keepAtMost(0, 0);
  const handle = value ?? make();
  keepAtMost(MOST_TRACES - 1, MOST_ROOMS - handle.rooms);
  handles.set(source, handle);
  source.grid = undefined;
  return handle;
}

function keepAtMost(traces: number, rooms: number): void {
  let held = [...handles.values()].reduce((sum, handle) => sum + handle.rooms, 0);
  for (const [source, handle] of handles) {
    if (handles.size <= traces && held <= rooms) return;
    held -= handle.rooms;
    const grid = handle.grid();
    free(source);
    source.grid = grid;
  }
}

function free(source: Source): void {
  handles.get(source)?.free();
  handles.delete(source);
  source.grid = undefined;
}
