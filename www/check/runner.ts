// The page's side of a run: it starts the worker, follows its reports, and stops it when it stalls.

import type { Conclusion, Failure, Job, Report } from "./reports.js";
import { Watchdog } from "./watchdog.js";

/** The time for one dungeon: several times what a binary search in Python takes on 200×200. */
const ALLOWED_MS = 3000;
const ALLOWED_MS_PER_ROOM = 0.5;
/** Shrinking and naming take hundreds of calls, each of which may be slow without stalling. */
const AFTER_FAILURE_MS = 20_000;

export type Ending = Conclusion | { kind: "stalled"; seconds: number } | { kind: "stopped" };

export interface Run extends Job {
  /** How much of Python has arrived, while it is loading. */
  downloaded: number | null;
  /** How many dungeons have been begun, and the last of them; `null` is the code's top level. */
  begun: number;
  grid: number[][] | null;
  printed: { text: string; cut: boolean };
  found?: Failure;
  ending?: Ending;
}

export class Runner {
  run: Run | undefined;
  /** Python takes seconds to start, so its worker is kept while it is sound. */
  #idlePython: Worker | undefined;
  #end: ((ending: Ending) => void) | undefined;

  constructor(private readonly onChange: (run: Run) => void) {}

  get busy(): boolean {
    return this.#end !== undefined;
  }

  stop(): void {
    this.#end?.({ kind: "stopped" });
  }

  start(job: Job): void {
    this.stop();
    const run: Run = { ...job, downloaded: null, begun: 0, grid: null, printed: { text: "", cut: false } };
    const worker = this.#takeWorker(job);
    const { port1: reports, port2 } = new MessageChannel();
    const stall = (seconds: number) => end({ kind: "stalled", seconds });
    const [eachDungeon, afterFailure] = [new Watchdog(stall), new Watchdog(stall)];
    const end = (ending: Ending) => {
      reports.onmessage = worker.onerror = null;
      reports.close();
      eachDungeon.dismiss();
      afterFailure.dismiss();
      const sound = ["passed", "failed", "unusable"].includes(ending.kind);
      if (sound && job.language === "python") this.#idlePython = worker;
      else worker.terminate();
      this.#end = undefined;
      run.ending = ending;
      this.onChange(run);
    };

    reports.onmessage = ({ data: report }: MessageEvent<Report>) => {
      if (report.kind === "concluded") return end(report.conclusion);
      if (report.kind === "running") eachDungeon.allow(allowedMs(report.grid));
      if (report.kind === "found" && !run.found) afterFailure.allow(AFTER_FAILURE_MS);
      Object.assign(run, changeFrom(report, run));
      this.onChange(run);
    };
    worker.onerror = () => end({ kind: "unavailable" });
    worker.postMessage(job, [port2]);
    this.run = run;
    this.#end = end;
    this.onChange(run);
  }

  #takeWorker({ language }: Job): Worker {
    const idle = language === "python" ? this.#idlePython : undefined;
    if (idle) this.#idlePython = undefined;
    return idle ?? new Worker(new URL("check-worker.js", import.meta.url), { type: "module" });
  }
}

function allowedMs(grid: number[][] | null): number {
  return ALLOWED_MS + ALLOWED_MS_PER_ROOM * (grid?.length ?? 0) * (grid?.[0]?.length ?? 0);
}

function changeFrom(report: Exclude<Report, { kind: "concluded" }>, { begun }: Run): Partial<Run> {
  switch (report.kind) {
    case "downloading":
      return { downloaded: report.fraction };
    case "running":
      return { downloaded: null, grid: report.grid, begun: report.grid ? begun + 1 : begun };
    case "printed":
      return { printed: report };
    case "found":
      return { found: report.failure };
  }
}
