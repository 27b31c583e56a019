// What is known of a search, from the reports of its worker. It outlives a worker that stalls or is stopped.

import type { Mistake } from "../wasm/internal.js";
import type { About, Conclusion, Counterexample, KeptState, Progress, Rows } from "./protocol.js";
import type { StallCause } from "./reasons.js";
import type { Interruption } from "./sandbox/sandbox.js";
import { causeOfStall, type Timing } from "./stall.js";

/** No change to one line mends these. */
const WRONG_IDEAS: Mistake[] = ["forward", "forward-by-need", "greedy", "best-sum", "four-directions"];

export type Ending = Conclusion | Interruption;

export interface Stall {
  grid: Rows;
  cause: StallCause;
  seconds: number;
}

export interface FailingDungeons {
  smallest: Rows;
  /** A small one whose values differ, so that each can be followed. It may be `smallest` itself. */
  clear: Rows;
}

export class SearchLog {
  about: About | undefined;
  /** The dungeon begun last; `null` is the code's top level. */
  grid: Rows | null = null;
  /** One for each dungeon that has been answered. */
  readonly timings: Timing[] = [];
  prints = false;
  keptState: KeptState | undefined;
  /** The smallest so far. */
  counterexample: Counterexample | undefined;
  stall: Stall | undefined;
  /** When `grid` was begun, by the worker's clock and by ours. */
  #begun = { workerMs: 0, ownMs: 0 };

  /** Where the program answers wrongly, crashes or never ends. */
  get failing(): FailingDungeons | undefined {
    const endless = this.stall?.cause === "endless" ? this.stall.grid : undefined;
    const smallest = this.counterexample?.grid ?? endless;
    if (!smallest) return undefined;
    const clear = this.counterexample?.clear ?? smallest;
    return { smallest, clear: JSON.stringify(clear) === JSON.stringify(smallest) ? smallest : clear };
  }

  get isWrongIdea(): boolean {
    return WRONG_IDEAS.some((idea) => idea === this.counterexample?.mistake);
  }

  follow(progress: Progress): void {
    if (progress.kind === "compiled") this.about = progress.about;
    if (progress.kind === "prints") this.prints = true;
    if (progress.kind === "kept-state") this.keptState = progress.evidence;
    if (progress.kind === "found") this.counterexample = progress.counterexample;
    if (progress.kind !== "running") return;
    if (this.grid) this.timings.push(timingOf(this.grid, progress.atMs - this.#begun.workerMs));
    this.grid = progress.grid;
    this.#begun = { workerMs: progress.atMs, ownMs: performance.now() - (progress.heldMs ?? 0) };
  }

  end(ending: Ending): void {
    const { grid } = this;
    if (ending.kind === "failed") this.counterexample = ending.counterexample;
    if (ending.kind !== "stalled" || !grid) return;
    const ms = performance.now() - this.#begun.ownMs;
    const cause = causeOfStall(this.timings, timingOf(grid, ms));
    this.stall = {
      grid,
      cause: cause === "slow" && this.prints ? "printing" : cause,
      seconds: Math.max(1, Math.round(ms / 1000)),
    };
  }
}

function timingOf(grid: Rows, ms: number): Timing {
  return { rows: grid.length, cols: grid[0]?.length ?? 0, ms };
}
