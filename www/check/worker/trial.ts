// One run of a student's code through the search in Rust, reported as it goes.

import { examine } from "../../engine/check.js";
import { minHealth } from "../../engine/solve.js";
import type { Conclusion, Report } from "../reports.js";
import type { Runtime, Solution } from "./loader.js";
import { Printer } from "./printer.js";

export function trial(runtime: Runtime, code: string, report: (report: Report) => void): Conclusion {
  const printer = new Printer(report);
  const load = () => {
    report({ kind: "running", grid: null });
    return runtime(code, printer.print);
  };
  const ask = (solution: Solution, grid: number[][]) => {
    report({ kind: "running", grid });
    // A copy, since a solution may use its input as its table.
    return solution(grid.map((row) => [...row]));
  };

  // Loaded once for all dungeons, as the judge does, so a global that would fail there fails here.
  const solution = load();
  if (typeof solution !== "function") return { kind: "unusable", cause: solution };

  let fewestRooms = Number.POSITIVE_INFINITY;
  const finding = examine((grid) => {
    const [answer, expected, rooms] = [ask(solution, grid), minHealth(grid), grid.flat().length];
    if (answer !== expected && rooms < fewestRooms) {
      fewestRooms = rooms;
      report({ kind: "found", failure: { grid, expected, answer } });
    }
    return answer;
  });
  if ("tried" in finding) return { kind: "passed", tried: finding.tried };
  report({ kind: "found", failure: finding });

  // Once more by itself, which exposes kept state and leaves only this dungeon's output.
  const fresh = load();
  printer.clear();
  const keepsState = typeof fresh === "function" && ask(fresh, finding.grid) === finding.expected;
  return { kind: "failed", failure: keepsState ? { ...finding, mistake: null, keepsState } : finding };
}
