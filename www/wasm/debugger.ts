// A student's printed table and recorded runs, which Rust makes sense of.

import { gzippedBase64 } from "./built/debugger/binary.js";
import * as wasm from "./built/debugger/bindings.js";
import { nested, packed } from "./grid.js";
import { WasmModule } from "./module.js";
import type { Recording } from "./recording.js";

export type * from "./built/debugger/bindings.js";
export { judgeTable } from "./built/debugger/bindings.js";

/** The site loads it with the Debug tab. The package does not have it. */
export const debuggerModule = new WasmModule(gzippedBase64, wasm.default);

/** The most numbers in the recording of a sample dungeon. Only a program that never ends needs more. */
export const SAMPLE_LIMIT = 150_000;

/** The small dungeons that a program is recorded on, to learn what its table is. */
export function sampleDungeons(): number[][][] {
  return wasm.sampleDungeons().map(nested);
}

/** `recordings` are of the `sampleDungeons`, in order. The caller frees the result. */
export function analyse(recordings: Recording[]): wasm.ProgramAnalysis {
  const grids = sampleDungeons();
  return new wasm.ProgramAnalysis(recordings.map((recording, index) => read(grids[index] ?? [], recording)));
}

/** The caller frees the result. */
export function timeline(
  analysis: wasm.ProgramAnalysis,
  grid: number[][],
  recording: Recording,
): wasm.RunTimeline {
  return analysis.timeline(read(grid, recording));
}

function read(grid: number[][], { events, texts, ending }: Recording): wasm.RecordedRun {
  return new wasm.RecordedRun(packed(grid), events, texts, ending);
}
