// From the machine's diagnostics to the runner's refusals and answers.

import type { Diagnostic } from "../../wasm/machine.js";
import type { Answer, Located, Refusal } from "../protocol.js";

export function isDiagnostic(thrown: unknown): thrown is Diagnostic {
  return typeof thrown === "object" && thrown !== null && "problem" in thrown;
}

/** Why the code could not be compiled. */
export function refusalFor(diagnostic: Diagnostic): Refusal {
  const { problem } = diagnostic;
  if (problem.kind !== "invalid") return { kind: "unsupported", ...located(diagnostic) };
  return problem.reason.code === "no-entry-point"
    ? { kind: "no-function" }
    : { kind: "invalid", ...located(diagnostic) };
}

/** Why a run gave no number. */
export function answerFor(diagnostic: Diagnostic): Answer {
  const { problem } = diagnostic;
  const { message, line } = located(diagnostic);
  const limit = problem.kind === "limit" ? problem.reason.code : undefined;
  if (limit === "steps") return { kind: "stalled", line };
  if (limit === "depth") return { kind: "thrown", tooDeep: true, message, line };
  return { kind: problem.kind === "crash" || limit === "memory" ? "thrown" : "unsupported", message, line };
}

function located({ line, problem }: Diagnostic): Located {
  return { message: problem, line: line || null };
}
