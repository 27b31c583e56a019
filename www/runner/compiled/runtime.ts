// Java, C++, C and Go as a runtime for Debug: tree-sitter parses them, and the machine runs them.

import type { Compiled, MachineBindings } from "../../wasm/machine.js";
import { WasmModule } from "../../wasm/module.js";
import type { Recording } from "../../wasm/recording.js";
import { chooseEntryPoint } from "../../wasm/search.js";
import type { About, Answer, Rows } from "../protocol.js";
import type { CreateRuntime, Output, Program, Runtime } from "../worker/runtime.js";
import { answerFor, isDiagnostic, refusalFor } from "./diagnostics.js";
import { grammarFile } from "./files.js";
import { entryPointsOf } from "./outline.js";
import { loadParser, type Parse } from "./syntax.js";

/** The memory of wasm never shrinks, so past this size a new worker is better than this one. */
const MOST_IDLE_BYTES = 128 * 2 ** 20;

/** The runtime on one build of the machine. */
export function runtimeOn(machine: MachineBindings, gzippedBase64: string): CreateRuntime {
  const module = new WasmModule(gzippedBase64, machine.default);
  return async (files) => {
    const [parse] = await Promise.all([loadParser(files), module.load()]);
    return loadedRuntime(machine, module, parse);
  };
}

/** Anything thrown that is no diagnostic is a fault of ours, and goes on up to end the worker. */
function loadedRuntime(machine: MachineBindings, module: WasmModule, parse: Parse): Runtime {
  let live: Compiled | undefined;
  const release = () => {
    live?.free();
    live = undefined;
  };
  return {
    compile({ language, code, entry }) {
      release();
      try {
        const text = machine.prepare(language, code);
        const nodes = parse(grammarFile(language), text, machine.maxDepth());
        const about: About = { entry: "", entries: [], notes: [] };
        live = new machine.Compiled(language, text, nodes, (candidates) => {
          const entryPoints = entryPointsOf(candidates);
          const choice = chooseEntryPoint(entryPoints, { wanted: entry, typed: true });
          if (!choice) return undefined;
          about.entry = choice.chosen.label;
          about.entries = choice.menu;
          return { index: entryPoints.indexOf(choice.chosen), byStudent: about.entry === entry };
        });
        about.notes = machine
          .missingImports(language, code)
          .map((one) => ({ kind: "missing-import", ...one }));
        return programOf(live, about);
      } catch (thrown) {
        if (isDiagnostic(thrown)) return refusalFor(thrown);
        throw thrown;
      }
    },
    tidy() {
      release();
      return module.memoryBytes <= MOST_IDLE_BYTES;
    },
  };
}

function programOf(compiled: Compiled, about: About): Program {
  return {
    about,
    start(output) {
      compiled.restart();
      return (grid) => answer(compiled, grid, output);
    },
    record: (grid, limit) => record(compiled, grid, limit),
  };
}

function answer(compiled: Compiled, grid: Rows, output: Output): Answer {
  let result: Answer;
  try {
    result = Number(compiled.run(...flatten(grid)));
  } catch (thrown) {
    if (!isDiagnostic(thrown)) throw thrown;
    result = answerFor(thrown);
  }
  const printed = compiled.takePrinted(output.wanted);
  if (printed !== undefined) output.print(printed);
  return result;
}

function record(compiled: Compiled, grid: Rows, limit: number): Recording {
  const recorded = compiled.record(...flatten(grid), limit);
  const recording = { events: recorded.takeEvents(), texts: recorded.texts, ending: recorded.ending };
  recorded.free();
  return recording;
}

function flatten(grid: Rows): [rooms: Int32Array, columns: number] {
  const columns = grid[0]?.length ?? 0;
  const rooms = new Int32Array(grid.length * columns);
  for (const [index, row] of grid.entries()) rooms.set(row, index * columns);
  return [rooms, columns];
}
