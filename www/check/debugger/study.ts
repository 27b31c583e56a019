// Handing recordings to Rust, which knows what they mean.

import { nested, packed } from "../../engine/grid.js";
import * as wasm from "../../engine/wasm/check/bindings.js";
import type { Recording } from "../recording.js";

/** In numbers. Far more than a probe takes, unless the program never ends. */
export const PROBE_LIMIT = 150_000;

/** The small dungeons that a program is recorded on, to learn what its table is. */
export function probes(): number[][][] {
  return wasm.probes().map(nested);
}

/** `recordings` are of the `probes`, in order. The caller frees the result. */
export function study(recordings: Recording[]): wasm.ProgramStudy {
  const grids = probes();
  return new wasm.ProgramStudy(recordings.map((recording, index) => read(grids[index] ?? [], recording)));
}

/** The caller frees the result. */
export function timeline(study: wasm.ProgramStudy, grid: number[][], recording: Recording): wasm.RunTimeline {
  return study.timeline(read(grid, recording));
}

function read(grid: number[][], { events, texts, ending }: Recording): wasm.RecordedRun {
  return new wasm.RecordedRun(packed(grid), events, texts, ending);
}
