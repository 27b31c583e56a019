// Changes one token at a time in a right solution, and asks the debugger about each result.

import { oracle } from "../oracle.js";
import { importSources, runtimeFor, SILENCE } from "../runtimes.js";

export const engine = await importSources("wasm/check.ts", "wasm/debugger.ts");
await Promise.all([engine.checkModule.load(), engine.debuggerModule.load()]);

const PAIRS = "+ -,+= -=,< <=,> >=,< >,== !=,=== !==,&& ||,and or,min max,i j,m n,r c,row col,rows cols,x y";
const TOKEN =
  /#.*|\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|".*?"|'.*?'|\w+|[=!]==|[-+<>=!]=|\+\+|--|=>|->|&&|\|\||\S/g;

function replacements(token) {
  if (/^\d$/.test(token)) return [Number(token) + 1, Number(token) - 1].map(String);
  const pairs = PAIRS.split(",").map((pair) => pair.split(" "));
  return pairs.filter((pair) => pair.includes(token)).map((pair) => pair.find((other) => other !== token));
}

/** Every one-token change, with its line. */
export function mutants(code) {
  return [...code.matchAll(TOKEN)].flatMap(({ 0: token, index }) =>
    replacements(token).map((other) => ({
      code: code.slice(0, index) + other + code.slice(index + token.length),
      line: code.slice(0, index).split("\n").length,
    })),
  );
}

/** Small dungeons of every shape, the smallest first. */
const DUNGEONS = [[[0]], ...engine.probes()]
  .flatMap((grid) =>
    [1, 4, 13].map((divisor) => grid.map((row) => row.map((room) => Math.trunc(room / divisor) || 0))),
  )
  .sort((a, b) => a.flat().length - b.flat().length);

/** In numbers of a recording. No table on those dungeons takes so many. */
const ENDLESS = 30_000;

async function compile(language, code) {
  const program = (await runtimeFor(language)).compile({ language, code });
  return "kind" in program ? undefined : program;
}

/** The recordings of the probes, or `undefined` if one never ends. */
function recordProbes(program, limit) {
  const recordings = [];
  for (const grid of engine.probes()) {
    recordings.push(program.record(grid, limit));
    if (recordings.at(-1).ending === "cut") return undefined;
  }
  return recordings;
}

/** Studies a program, and returns a function that gives its timeline on a dungeon. */
export async function watcher(language, code) {
  const program = await compile(language, code);
  const study = engine.study(recordProbes(program, engine.PROBE_LIMIT));
  return (grid, limit = engine.PROBE_LIMIT) => engine.timeline(study, grid, program.record(grid, limit));
}

/** A failing dungeon such as Debug shows, with the recordings; `undefined` if the code is refused, right or endless. */
export async function recordFailure(language, code, limit = ENDLESS) {
  const program = await compile(language, code);
  if (!program) return undefined;
  // Only recording stops an endless loop in JavaScript at all, or in Python soon.
  const ends = (grid) => program.record(grid, limit).ending !== "cut";
  if (!ends(DUNGEONS.at(-1))) return undefined;
  const solution = program.start(SILENCE);
  if (typeof solution !== "function") return undefined;
  const outcome = (grid) => {
    if (language !== "python" && !ends(grid)) return "endless";
    const answer = solution(structuredClone(grid));
    return answer === oracle(grid) ? "right" : answer.kind === "thrown" ? "crash" : "wrong";
  };
  const smallest = DUNGEONS.find((grid) => outcome(grid) !== "right");
  const failure = smallest && outcome(smallest);
  if (!smallest || failure === "endless") return undefined;
  const grid = engine.clearer(smallest, (grid) => outcome(grid) === failure);
  const probes = recordProbes(program, limit);
  return probes && { grid, probes, recording: program.record(grid, limit) };
}

/** What the debugger opens at. */
export function diagnose({ grid, probes, recording }) {
  const study = engine.study(probes);
  const timeline = engine.timeline(study, grid, recording);
  const summary = timeline.summary();
  const frame = timeline.frame(summary.start);
  timeline.free();
  study.free();
  return { grid, ...summary, frame, lit: [...frame.lines, ...frame.fed] };
}

/** The share of `results` whose changed line is lit, and the mean number of lit lines. */
export function figures(results) {
  const mean = (measure) => results.reduce((sum, result) => sum + measure(result), 0) / results.length;
  return {
    changes: results.length,
    found: mean(({ lit, line }) => Number(lit.includes(line))),
    lit: mean(({ lit }) => lit.length),
  };
}

/** Every frame of a timeline. */
export function framesOf(timeline) {
  return Array.from({ length: timeline.summary().length }, (_, index) => timeline.frame(index));
}
