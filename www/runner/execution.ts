// One recorded run of a student's program on one dungeon, and what was found in it.

import type { RunFrame, RunSummary, RunTimeline } from "../wasm/debugger.js";
import type { Rows } from "./protocol.js";

export class Execution {
  readonly summary: RunSummary;
  /** The frame of the finding, or else the last. `null` if nothing was recorded. */
  readonly frame: RunFrame | null;

  /** `returned` is false after a crash or a cut. Short of those, a wrong idea has no finding: no step is to blame. */
  constructor(
    readonly grid: Rows,
    readonly timeline: RunTimeline,
    readonly returned: boolean,
    isWrongIdea: boolean,
  ) {
    const summary = timeline.summary();
    const last = summary.length - 1;
    this.summary = isWrongIdea && returned ? { ...summary, finding: null, start: last } : summary;
    this.frame = last < 0 ? null : (timeline.frame(Math.min(this.summary.start, last)) ?? null);
  }

  /** The line that the finding names. */
  get line(): number | null {
    const { finding } = this.summary;
    const namesLine = finding && finding.kind !== "forward" && finding.kind !== "unexplained";
    return namesLine ? (this.frame?.lines[0] ?? null) : null;
  }

  /** Its timeline is in wasm memory. */
  free(): void {
    this.timeline.free();
  }
}
