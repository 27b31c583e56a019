// What is said of a run, while it lasts and after.

import { html, nothing } from "lit/html.js";
import { button } from "../element/widgets.js";
import { num } from "../locales/format.js";
import { LANGUAGE_NAMES } from "../runner/languages/index.js";
import { roomsIn } from "../runner/limits.js";
import type { Answer, Counterexample, KeptState, Language, Located, Rows } from "../runner/protocol.js";
import type { Ending, Run } from "../runner/session.js";
import type { Mistake } from "../wasm/index.js";
import { type FlatGrid, packed } from "../wasm/internal.js";
import type { Checker } from "./checker.js";
import type { Context } from "./context.js";
import { figure, type Result } from "./pieces.js";
import { errorAtLine, noteList, printedOutput, quote } from "./run-notes.js";

/** In rooms. A larger dungeon is not written out. */
const TINY = 36;
/** In rooms along a route. A browser's stack that ends beyond this may well be smaller than the judge's. */
const LONG_ROUTE = 100;
const OWN_ENGINE: Language[] = ["java", "cpp", "c", "go"];

interface Actions {
  goToLine(line: number): void;
  runAs(python: 2 | 3): void;
  offer(language: Language): unknown;
}

export function codeResult(
  context: Context,
  { run, inspection, busy }: Checker,
  actions: Actions,
): Result | undefined {
  if (!run) return undefined;
  const { ending, failure, keptState, source } = run;
  if (busy || !ending) return progress(context, run);
  const words = context.words.code;
  const error = (located: Located) => errorAtLine(context, located, actions.goToLine);
  const result = failure ? failed(context, failure, error) : withoutFailure(context, run, ending, error);
  const { verdict } = result;
  const view = inspection?.debugger;
  const cutShort = failure && (ending.kind !== "failed" || ending.cutShort);
  const printed = (failure || inspection?.moved) && inspection?.printed;
  const note = (text: string) => html`<p class="note">${text}</p>`;
  const details = html`${result.details} ${view?.view()}
    ${failure && view ? leads(context, failure.mistake, view.grid) : nothing}
    ${failure && keptState ? diagnosis(words.keepsState.also, words.keepsState.advice) : nothing}
    ${cutShort ? note(words.cutShort) : nothing}
    ${verdict === "right" && run.prints ? note(words.notes.prints) : nothing}
    ${verdict === "unsupported" ? actions.offer(source.language) : nothing}
    ${printed ? printedOutput(context, printed) : nothing}
    ${noteList(context, run.about?.notes ?? [], actions.runAs)}
    ${verdict && OWN_ENGINE.includes(source.language) ? note(words.ownEngine(LANGUAGE_NAMES[source.language])) : nothing}`;
  // The debugger's finding leads only where it is about the failure that decided the verdict.
  const finding = failure ? view : undefined;
  return {
    ...result,
    ...((verdict === "right" || verdict === "wrong" || verdict === "invalid") && {
      tone: verdict === "right" ? "right" : "wrong",
    }),
    headline: finding?.headline ?? result.headline,
    line: result.line ?? (verdict === "wrong" ? view?.line : undefined),
    details,
  };
}

function progress(
  { words: { code: words } }: Context,
  { loading, timings, grid, failure, source }: Run,
): Result {
  const stage =
    loading !== null
      ? words.loading(LANGUAGE_NAMES[source.language])
      : failure
        ? words.shrinking
        : words.trying;
  const bar =
    loading !== null && loading < 1
      ? html`<progress aria-label=${stage.headline} value=${loading}></progress>`
      : html`<progress aria-label=${stage.headline}></progress>`;
  return {
    ...stage,
    details: html`${bar}<p class="note count">${grid ? words.count(timings.length + 1, size(grid)) : nothing}</p>`,
  };
}

type ShowError = (located: Located) => unknown;

function failed(
  { words: { code: words } }: Context,
  { grid, answer, expected }: Counterexample,
  error: ShowError,
): Result {
  const dungeon = roomsIn(grid) <= TINY ? JSON.stringify(grid) : words.aDungeon(size(grid));
  if (typeof answer === "number")
    return { verdict: "wrong", ...words.wrong(dungeon, shown(answer), expected) };
  if (answer.kind !== "thrown")
    return { verdict: "wrong", ...words.notNumber(dungeon, expected), details: quote(shown(answer)) };
  const said = answer.tooDeep ? words.tooDeep(dungeon) : words.threw(dungeon, expected);
  return { verdict: "wrong", ...said, line: answer.line, details: error(answer) };
}

function withoutFailure(context: Context, run: Run, ending: Ending, error: ShowError): Result {
  const words = context.words.code;
  const { grid, timings, stall, keptState } = run;
  // The judge would have failed it there, whatever became of the search for a second fault.
  if (keptState) return keepsState(context, keptState);
  switch (ending.kind) {
    case "passed":
      return { verdict: "right", ...words.passed(ending.tried) };
    case "invalid":
      return { verdict: "invalid", ...words.didNotStart, line: ending.line, details: error(ending) };
    case "no-function":
      return { verdict: "invalid", ...words.noFunction };
    case "unsupported":
      return { verdict: "unsupported", ...words.unsupported, line: ending.line, details: error(ending) };
    case "unavailable":
      return {
        verdict: "unsupported",
        ...words.unavailable(LANGUAGE_NAMES[run.source.language], ending.failure),
      };
    case "stalled": {
      if (!grid || !stall) return { verdict: "invalid", ...words.stalledAtTop };
      const cause = stall.cause === "slow" && run.prints ? "printing" : stall.cause;
      const line = cause === "endless" ? ending.line : null;
      const said = words.stalled(size(grid), stall.seconds, timings.length, cause);
      return { verdict: "wrong", ...said, line, details: error({ message: "", line }) };
    }
    case "broken": {
      const recursed =
        grid && /stack|recursion/i.test(ending.message) && grid.length + (grid[0]?.length ?? 0) < LONG_ROUTE;
      const said = recursed ? words.tooDeep(words.aDungeon(size(grid))) : words.broken;
      return { verdict: recursed ? "wrong" : "unsupported", ...said, details: quote(ending.message) };
    }
    default:
      return words.stopped(timings.length);
  }
}

function keepsState(
  { words: { code: words } }: Context,
  { grid, expected, alone, afterOthers }: KeptState,
): Result {
  return {
    verdict: "wrong",
    ...words.keepsState.result(shown(alone), shown(afterOthers), expected),
    details: html`${figure(grid)}<p>${words.keepsState.advice}</p>`,
  };
}

/** Where to go from a failure: to the right table, and to why its idea fails if that has a name. */
function leads(context: Context, mistake: Mistake | null | undefined, grid: Rows) {
  const { code: words, mistakes } = context.words;
  const watch = button(words.watch, () => context.open(flat(grid), { mode: "watch", method: "table" }));
  if (!mistake) return html`<div class="row">${watch}</div>`;
  const method = context.methodNamed(mistake);
  const compare = method ? button(words.compare, () => context.compare(flat(grid), method)) : nothing;
  const { name, why } = mistakes[mistake];
  return diagnosis(words.behavesLike(name), why, html`<div class="row">${compare}${watch}</div>`);
}

function diagnosis(title: string, why: string, action: unknown = nothing) {
  return html`<div class="diagnosis"><h3>${title}</h3><p>${why}</p>${action}</div>`;
}

function shown(answer: Answer): string {
  if (typeof answer === "number") return num(answer).replace("Infinity", "∞");
  return answer.kind === "not-a-number" ? answer.text : "—";
}

function size(grid: Rows): string {
  return `${grid.length}\u00a0×\u00a0${grid[0]?.length}`;
}

function flat(grid: Rows): FlatGrid {
  return packed(grid) as FlatGrid;
}
