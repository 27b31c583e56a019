// The words for what was found in a run.

import { num, place } from "../../locales/format.js";
import { samePlace } from "../../screen/grid.js";
import type { Finding, LikelyCause, PaddedPosition, RunFrame } from "../../wasm/debugger.js";
import type { Context } from "../context.js";
import { written } from "./values.js";

export interface Said {
  /** Absent where the result's own headline says it better. */
  headline?: string;
  sentence: string;
}

/** `frame` is the finding's. */
export function said(context: Context, finding: Finding, frame: RunFrame): Said {
  const words = context.words.player.findings;
  const line = frame.lines[0] ?? 0;
  const held = (at: PaddedPosition) =>
    written(frame.reads.find(({ cell }) => samePlace(cell, at))?.value ?? null);
  switch (finding.kind) {
    case "wrong-value": {
      const { at, expected, cause } = finding;
      const values = [place(at), written(frame.value), num(expected)] as const;
      const why = cause ? likelyCause(context, cause) : "";
      return words.wrongValue(line, frame.action !== "write", ...values, why);
    }
    case "never-written":
      return words.neverWritten(line, place(finding.at), held(finding.at), num(finding.expected));
    case "read-early":
      return words.readEarly(line, place(finding.at), held(finding.at), num(finding.expected));
    case "wrong-return":
      return words.wrongReturn(line);
    case "crash":
    case "cut":
      return { sentence: words[finding.kind](line) };
    case "forward":
      return words.forward;
    case "unexplained":
      return { sentence: words.unexplained };
  }
}

function likelyCause({ t, words: { player, table } }: Context, cause: LikelyCause): string {
  switch (cause.kind) {
    case "slip":
      return t.slips[cause.slip].why;
    case "padding":
      return table.padding(num(cause.value));
    case "other-room":
    case "other-cell":
      return player.causes[cause.kind](place(cause.at));
    default:
      return player.causes[cause.kind];
  }
}
