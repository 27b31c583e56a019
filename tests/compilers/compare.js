// Where the engine and a real compiler disagree.

import { output } from "../../scripts/shell.js";
import { lacking } from "../tools.js";
import { runEngine } from "./engine.js";
import { judgeC, judgeCpp } from "./judges/gcc.js";
import { GO_MINOR_VERSION, judgeGo } from "./judges/go.js";
import { judgeJava } from "./judges/java.js";
import { inTemporaryFolder } from "./process.js";

function lackingNewGo() {
  const minor = Number(/go1\.(\d+)/.exec(output("go", ["version"]))?.[1]);
  return minor < GO_MINOR_VERSION && lacking(`go 1.${GO_MINOR_VERSION} or later`);
}

/** By extension: the judge, and the reason to skip it on this machine. */
export const LANGUAGES = {
  java: { judge: judgeJava, skip: () => lacking("javac", "java") },
  cpp: { judge: judgeCpp, skip: () => lacking("g++", "gcc") },
  c: { judge: judgeC, skip: () => lacking("gcc") },
  go: { judge: judgeGo, skip: () => lacking("go") || lackingNewGo() },
};

function endsAlike(ours, real) {
  if (!ours.diagnostic) return ours.answer === real.answer;
  const { line, problem } = ours.diagnostic;
  if (!real.crash?.codes.includes(problem.reason.code)) return false;
  // Which call is one too many depends on the size of the stack.
  return problem.kind === "limit" || (real.crash.line ?? line) === line;
}

function describeDifference(ours, real) {
  // No sanitiser sees an uninitialised value, and the language allows any outcome.
  if (ours.diagnostic?.problem.reason.code === "uninitialised") return undefined;
  const ending = (run) => run.answer ?? JSON.stringify(run.diagnostic ?? run.crash);
  const endings = `the engine ends with ${ending(ours)}\n  the real run with ${ending(real)}`;
  if (ours.printed === real.printed) return endsAlike(ours, real) ? undefined : endings;
  const [ourLines, realLines] = [ours, real].map((run) => [...run.printed.split("\n"), "(the end)"]);
  const at = ourLines.findIndex((line, index) => line !== realLines[index]);
  return `printed line ${at + 1} is\n    ${ourLines[at]}\n  but should be\n    ${realLines[at]}\n  ${endings}`;
}

function disagreementsOf(ours, real, dungeons) {
  const refusal = ours[0].diagnostic?.problem.kind === "invalid" && ours[0].diagnostic;
  if (real.refused)
    return refusal ? [] : [`the engine gives ${JSON.stringify(ours[0])}, but\n${real.refused}`];
  if (refusal) return [`it compiles, but the engine gives ${JSON.stringify(refusal)}`];
  return ours.flatMap((run, index) => {
    const difference = describeDifference(run, real.runs[index]);
    return difference ? [`on ${JSON.stringify(dungeons[index])} ${difference}`] : [];
  });
}

/** For each source: `real`, what its judge gives, and `disagreements`, in words. */
export function compare(language, sources, dungeons) {
  return inTemporaryFolder(async (folder) => {
    const ours = await inTemporaryFolder((own) => runEngine(language, sources, dungeons, own));
    const judged = await LANGUAGES[language].judge(sources, dungeons, folder);
    return judged.map((real, index) => ({
      real,
      disagreements: disagreementsOf(ours[index], real, dungeons),
    }));
  });
}
