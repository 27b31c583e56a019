// One check of one source, from its start to the later runs that the debugger asks for.

import type {
  About,
  Answer,
  Conclusion,
  Counterexample,
  KeptState,
  Printed,
  Progress,
  Rows,
  Source,
} from "./protocol.js";
import type { StallCause } from "./reasons.js";
import type { Recording } from "./recording.js";
import type { Interruption, Sandbox } from "./sandbox/sandbox.js";
import { causeOfStall, type Timing } from "./stall.js";

export type Ending = Conclusion | Interruption;

interface Reply {
  answer: Answer | null;
  printed?: Printed;
}

export class Run {
  about: About | undefined;
  /** The dungeon begun last; `null` is the code's top level. */
  grid: Rows | null = null;
  /** One for each dungeon that has been answered. */
  readonly timings: Timing[] = [];
  prints = false;
  keptState: KeptState | undefined;
  ending: Ending | undefined;
  stall: { cause: StallCause; seconds: number } | undefined;
  #found: Counterexample | undefined;
  /** When `grid` was begun, by the worker's clock and by the page's. */
  #begun = { workerMs: 0, pageMs: 0 };
  #jobs = new AbortController();
  readonly #replies = new Map<string, Promise<Reply>>();

  constructor(
    readonly source: Source,
    private readonly sandbox: Sandbox,
  ) {}

  /** How much of the runtime has arrived, until it has started. */
  get loading(): number | null {
    return this.sandbox.loading;
  }

  /** A failure outranks a stall or a Stop that came after it. */
  get failure(): Counterexample | undefined {
    return this.ending?.kind === "failed" ? this.ending.failure : this.#found;
  }

  async check(changed: () => void): Promise<void> {
    this.sandbox.tidy();
    const onProgress = (progress: Progress) => {
      this.#follow(progress);
      changed();
    };
    const { source } = this;
    const outcome = await this.sandbox.run(
      { kind: "search", source },
      { signal: this.#jobs.signal, onProgress },
    );
    this.ending = "result" in outcome ? outcome.result : outcome.interruption;
    if (this.ending.kind !== "stalled" || !this.grid) return;
    const ms = performance.now() - this.#begun.pageMs;
    this.stall = {
      cause: causeOfStall(this.timings, timingOf(this.grid, ms)),
      seconds: Math.max(1, Math.round(ms / 1000)),
    };
    this.#replies.set(JSON.stringify(this.grid), Promise.resolve({ answer: null }));
  }

  /** Ends the jobs so far. Later ones are taken as before. */
  stop(): void {
    this.#jobs.abort();
    this.#jobs = new AbortController();
  }

  /** What the code gives on this dungeon alone, or `null` if it gives nothing in time. */
  async answer(grid: Rows): Promise<Answer | null> {
    return (await this.#reply(grid)).answer;
  }

  async printed(grid: Rows): Promise<Printed | undefined> {
    return (await this.#reply(grid)).printed;
  }

  async record(grids: Rows[], limit: number): Promise<Recording[]> {
    const outcome = await this.sandbox.run(
      { kind: "record", source: this.source, grids, limit },
      { signal: this.#jobs.signal },
    );
    if ("result" in outcome && Array.isArray(outcome.result)) return outcome.result;
    return grids.map(() => ({ events: new Float64Array(), texts: [], ending: "cut" }));
  }

  #reply(grid: Rows): Promise<Reply> {
    const key = JSON.stringify(grid);
    const reply = this.#replies.get(key) ?? this.#ask(grid);
    this.#replies.set(key, reply);
    return reply;
  }

  async #ask(grid: Rows): Promise<Reply> {
    const outcome = await this.sandbox.run(
      { kind: "answer", source: this.source, grid },
      { signal: this.#jobs.signal },
    );
    if ("interruption" in outcome || "kind" in outcome.result) return { answer: null };
    const { answer, printed } = outcome.result;
    const ended = typeof answer === "object" && (answer.kind === "stalled" || answer.kind === "unsupported");
    return { answer: ended ? null : answer, printed };
  }

  #follow(progress: Progress): void {
    if (progress.kind === "compiled") this.about = progress.about;
    if (progress.kind === "prints") this.prints = true;
    if (progress.kind === "kept-state") this.keptState = progress.evidence;
    if (progress.kind === "found") this.#found = progress.failure;
    if (progress.kind !== "running") return;
    if (this.grid) this.timings.push(timingOf(this.grid, progress.atMs - this.#begun.workerMs));
    this.grid = progress.grid;
    this.#begun = { workerMs: progress.atMs, pageMs: performance.now() - (progress.heldMs ?? 0) };
  }
}

function timingOf(grid: Rows, ms: number): Timing {
  return { rows: grid.length, cols: grid[0]?.length ?? 0, ms };
}
