// The page's side of one language's worker: it starts it, gives it one job at a time, and ends it when it stalls.

import { allowedMs, RECORDING_MS } from "../limits.js";
import type { Job, Language, Progress, Report, Results, Rows, Stalled } from "../protocol.js";
import type { LoadFailure } from "../reasons.js";
import { LoadError } from "./download.js";
import { type FramedWorker, loadErrorOf, openFrame } from "./frame.js";
import { fetchRuntime } from "./runtime-files.js";
import { Watchdog } from "./watchdog.js";

/** For a runtime to start from files that are here. Python needs seconds, and many more on an old phone. */
const START_MS = 120_000;
/** A job that nobody waits for may still finish in this time, which saves starting Python again. */
const GRACE_MS = 500;

/** Why a job has no result. */
export type Interruption =
  | Stalled
  | { kind: "stopped" }
  | { kind: "broken"; message: string }
  | { kind: "unavailable"; failure: LoadFailure };

export type Outcome<Asked extends Job> = { result: Results[Asked["kind"]] } | { interruption: Interruption };

interface Watcher {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export class Sandbox {
  /** How much of the runtime has arrived, until it has started. */
  loading: number | null = null;
  #worker: Promise<FramedWorker> | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #used = false;

  constructor(
    readonly language: Language,
    private readonly onLoading: () => void,
  ) {}

  /** Starts the runtime ahead of need. If that fails, the first job tries again and tells why. */
  warm(): void {
    this.#start().catch(() => {});
  }

  run<Asked extends Job>(job: Asked, watcher: Watcher): Promise<Outcome<Asked>> {
    const stopped = new Promise<Outcome<Asked>>((resolve) => {
      const stop = () => resolve({ interruption: { kind: "stopped" } });
      if (watcher.signal?.aborted) stop();
      watcher.signal?.addEventListener("abort", stop);
    });
    return Promise.race([stopped, this.#inTurn(() => this.#run(job, watcher))]);
  }

  /** Makes sure that the next job finds nothing of the last: the runtime undoes it all, or is replaced. */
  tidy(): void {
    this.#inTurn(async () => {
      const outcome = this.#used && (await this.#run({ kind: "tidy" }, {}));
      if (outcome && !("result" in outcome && outcome.result)) this.#close();
      this.#used = false;
    });
  }

  close(): void {
    this.#inTurn(async () => this.#close());
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(task);
    this.#queue = done;
    return done;
  }

  async #run<Asked extends Job>(job: Asked, watcher: Watcher): Promise<Outcome<Asked>> {
    try {
      const worker = watcher.signal?.aborted ? undefined : await this.#start();
      if (!worker || watcher.signal?.aborted) return { interruption: { kind: "stopped" } };
      this.#used = true;
      const outcome = await this.#exchange(worker, job, watcher);
      if ("interruption" in outcome) this.#close();
      return outcome;
    } catch (error) {
      const { failure } = error instanceof LoadError ? error : loadErrorOf(String(error));
      return { interruption: { kind: "unavailable", failure } };
    }
  }

  #start(): Promise<FramedWorker> {
    this.#worker ??= this.#load()
      .catch((error) => {
        this.#worker = undefined;
        throw error;
      })
      .finally(() => this.#tell(null));
    return this.#worker;
  }

  async #load(): Promise<FramedWorker> {
    this.#tell(0);
    const fetching = fetchRuntime(this.language, (fraction) => this.loading !== null && this.#tell(fraction));
    // The frame gets a process of its own, which can start while the files arrive.
    const worker = openFrame();
    const refusal = new AbortController();
    try {
      const { script, files } = await fetching;
      this.#tell(1);
      worker.start(script);
      const prepared = this.#exchange(worker, { kind: "prepare", files }, { signal: refusal.signal });
      const outcome = await Promise.race([prepared, worker.failure]);
      if ("result" in outcome) return worker;
      const { interruption } = outcome;
      throw interruption.kind === "broken"
        ? loadErrorOf(interruption.message)
        : new LoadError({ cause: "start" });
    } catch (error) {
      refusal.abort();
      worker.close();
      throw error;
    }
  }

  #exchange<Asked extends Job>({ port }: FramedWorker, job: Asked, { signal, onProgress }: Watcher) {
    return new Promise<Outcome<Asked>>((resolve) => {
      const watchdog = new Watchdog(START_MS, () => end({ interruption: { kind: "stalled", line: null } }));
      const abandon = () => watchdog.allow(GRACE_MS);
      const end = (outcome: Outcome<Asked>) => {
        watchdog.dismiss();
        signal?.removeEventListener("abort", abandon);
        port.onmessage = null;
        resolve(outcome);
      };
      signal?.addEventListener("abort", abandon);
      const hear = (report: Report) => {
        if (report.kind === "done") return end({ result: report.result as Results[Asked["kind"]] });
        if (report.kind === "broken") return end({ interruption: report });
        if (signal?.aborted) return;
        if (report.kind === "running") watchdog.allow(this.#patience(job, report.grid));
        onProgress?.(report);
      };
      port.onmessage = ({ data: reports }: MessageEvent<Report[]>) => reports.forEach(hear);
      port.postMessage(job, job.kind === "prepare" ? Object.values(job.files) : []);
    });
  }

  /** Only JavaScript cannot stop itself. For the others this is the last resort. */
  #patience(job: Job, grid: Rows | null): number {
    const own = job.kind === "record" ? RECORDING_MS : allowedMs(grid);
    return this.language === "javascript" || this.language === "typescript" ? own : 2 * own + 6000;
  }

  #tell(loading: number | null): void {
    this.loading = loading;
    this.onLoading();
  }

  #close(): void {
    this.#worker?.then(
      (worker) => worker.close(),
      () => {},
    );
    this.#worker = undefined;
    this.#used = false;
  }
}
