// What is said of a student's table.

import { html, nothing } from "lit/html.js";
import { formulaLine } from "../element/views/explanation.js";
import { button } from "../element/widgets.js";
import type { Audit, FlatGrid, Problem, ReadWarning } from "../engine/internal.js";
import { num, place } from "../locales/format.js";
import { formula } from "../model/formula.js";
import type { Context } from "./context.js";
import { figure, type Result } from "./pieces.js";

export type TableCheck =
  | { unreadable: "dungeon" | "table"; problem: Problem }
  | { grid: FlatGrid; warnings: ReadWarning[]; audit: Audit };

export function tableResult(context: Context, check: TableCheck): Result {
  const { problems } = context.t;
  const words = context.words.table;
  if ("problem" in check) {
    const { unreadable, problem } = check;
    const empty = unreadable === "table" && problem.cause.code === "no-grid";
    return {
      tone: "wrong",
      headline: words.unreadable[unreadable],
      sentence: empty ? words.noTable : problems.problem(problem),
    };
  }
  const result = judged(context, check.grid, check.audit);
  const doubts = check.warnings.map(problems.warning).join(" ");
  const doubt = doubts ? html`<p class="notice">${words.doubt} ${doubts}</p>` : nothing;
  return { ...result, details: html`${doubt}${result.details}` };
}

function judged(context: Context, grid: FlatGrid, audit: Audit): Result {
  const words = context.words.table;
  if (audit.kind === "shape")
    return {
      tone: "wrong",
      ...words.shape(audit, grid),
      details: figure(grid, { panels: "dungeon", step: 0 }),
    };
  const { method } = audit;
  if (audit.kind === "right")
    return { tone: "right", ...words.right(audit), details: figure(grid, { method }) };
  const { at, given, expected, explanation, done: step } = audit;
  return {
    tone: "wrong",
    headline: words.wrong(place(at), given === null ? "∞" : num(given), expected),
    sentence: cause(context, audit),
    details: html`${formulaLine(formula(explanation))}
      <p class="note">${words.first}${audit.floor === 0 ? words.deficits : nothing}</p>
      ${figure(grid, { method, step })}
      <div class="row">${button(words.watch, () => context.open(grid, { mode: "watch", method, step }), { className: "primary" })}</div>`,
  };
}

function cause(
  { t, words: { table: words } }: Context,
  { given, slip, padding }: Extract<Audit, { kind: "wrong" }>,
) {
  if (padding !== null) return words.padding(num(padding));
  if (given === null) return words.infinite;
  return slip ? t.slips[slip].why : words.noCause;
}
