// A student's printed table and recorded runs, which Rust makes sense of.

import { gzippedBase64 } from "./built/debugger/binary.js";
import * as wasm from "./built/debugger/bindings.js";
import { nested, packed } from "./grid.js";
import { WasmModule } from "./module.js";

export type * from "./built/debugger/bindings.js";

/** The site loads it with the Debug tab. The package does not have it. */
export const debuggerModule = new WasmModule(gzippedBase64, wasm.default);

/** In numbers of a recording. Far more than a probe takes, unless the program never ends. */
export const PROBE_LIMIT = 150_000;

/** As www/runner/recording.ts defines it. */
interface Recording {
  events: Float64Array;
  texts: string[];
  ending: "returned" | "crashed" | "cut";
}

/** Judges a printed table, under `reading` or else the one that fits best. It throws a `Problem`. */
export function audit(grid: wasm.FlatGrid, table: string, reading?: wasm.TableReading): wasm.Audit {
  return wasm.audit(grid, table, reading);
}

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
