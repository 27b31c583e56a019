// What is said of a check, while it lasts and after.

import { html, nothing } from "lit/html.js";
import { button } from "../element/widgets.js";
import { num } from "../locales/format.js";
import { allMethods } from "../model/selectors.js";
import { LANGUAGES, type Language } from "../runner/languages/index.js";
import { roomsIn } from "../runner/limits.js";
import { lineOf, type Outcome, VERDICTS } from "../runner/outcome.js";
import type { Answer, Counterexample, Located, Rows } from "../runner/protocol.js";
import type { CheckSession } from "../runner/session.js";
import { type FlatGrid, type Mistake, packed } from "../wasm/internal.js";
import type { Context } from "./context.js";
import type { Debugger } from "./debugger/index.js";
import { figure, type Result } from "./pieces.js";
import { errorAtLine, noteList, printedOutput, quote } from "./run-notes.js";

/** In rooms. A larger dungeon is not written out. */
const TINY = 36;

interface Actions {
  goToLine(line: number): void;
  runAs(python: 2 | 3): void;
  offer(language: Language): unknown;
}

type ShowError = (located: Located) => unknown;

export function progress(
  { words: { code: words } }: Context,
  { loading, log, source }: CheckSession,
): Result {
  const searching = log.counterexample ? words.shrinking : words.trying;
  const stage = loading === null ? searching : words.loading(LANGUAGES[source.language].name);
  const bar =
    loading !== null && loading < 1
      ? html`<progress aria-label=${stage.headline} value=${loading}></progress>`
      : html`<progress aria-label=${stage.headline}></progress>`;
  return {
    ...stage,
    details: html`${bar}<p class="note count">${log.grid ? words.count(log.timings.length + 1, size(log.grid)) : nothing}</p>`,
  };
}

export function codeResult(
  context: Context,
  session: CheckSession,
  outcome: Outcome,
  view: Debugger | undefined,
  actions: Actions,
): Result {
  const words = context.words.code;
  const { log, source } = session;
  const { name, runtime } = LANGUAGES[source.language];
  const verdict = VERDICTS[outcome.kind];
  const said = described(context, session, outcome, (located) =>
    errorAtLine(context, located, actions.goToLine),
  );
  const failure = outcome.kind === "failed" ? outcome : undefined;
  const printed = (failure || view?.moved) && view?.printed;
  const note = (text: string) => html`<p class="note">${text}</p>`;
  const details = html`${said.details} ${view?.view()}
    ${failure && view ? leads(context, failure.counterexample.mistake, view.grid) : nothing}
    ${failure && log.keptState ? diagnosis(words.keepsState.also, words.keepsState.advice) : nothing}
    ${failure?.cutShort ? note(words.cutShort) : nothing}
    ${verdict === "right" && log.prints ? note(words.notes.prints) : nothing}
    ${verdict === "unsupported" ? actions.offer(source.language) : nothing}
    ${printed ? printedOutput(context, printed) : nothing}
    ${noteList(context, log.about?.notes ?? [], actions.runAs)}
    ${verdict && runtime.isMachine ? note(words.ownEngine(name)) : nothing}`;
  return {
    verdict,
    line: lineOf(outcome, view?.execution),
    ...(verdict && verdict !== "unsupported" && { tone: verdict === "right" ? "right" : "wrong" }),
    // The debugger's finding leads only where it is about the failure that decided the verdict.
    headline: (failure && view?.headline) ?? said.headline,
    sentence: said.sentence,
    details,
  };
}

function described(
  context: Context,
  { log, source }: CheckSession,
  outcome: Outcome,
  error: ShowError,
): Result {
  const words = context.words.code;
  switch (outcome.kind) {
    case "passed":
      return words.passed(outcome.tried);
    case "failed":
      return failed(context, outcome.counterexample, error);
    case "keeps-state": {
      const { grid, expected, alone, afterOthers } = outcome;
      const details = html`${figure(grid)}<p>${words.keepsState.advice}</p>`;
      return { ...words.keepsState.result(shown(alone), shown(afterOthers), expected), details };
    }
    case "stalled": {
      const { grid, seconds, cause, line } = outcome;
      return {
        ...words.stalled(size(grid), seconds, log.timings.length, cause),
        details: error({ message: "", line }),
      };
    }
    case "stalled-at-top-level":
      return words.stalledAtTop;
    case "overflowed":
      return { ...words.tooDeep(words.aDungeon(size(outcome.grid))), details: quote(outcome.message) };
    case "invalid":
      return { ...words.didNotStart, details: error(outcome) };
    case "no-function":
      return words.noFunction;
    case "unsupported":
      return { ...words.unsupported, details: error(outcome) };
    case "unavailable":
      return words.unavailable(LANGUAGES[source.language].name, outcome.failure);
    case "broken":
      return { ...words.broken, details: quote(outcome.message) };
    case "stopped":
      return words.stopped(log.timings.length);
  }
}

function failed(
  { words: { code: words } }: Context,
  { grid, answer, expected }: Counterexample,
  error: ShowError,
): Result {
  const dungeon = roomsIn(grid) <= TINY ? JSON.stringify(grid) : words.aDungeon(size(grid));
  if (typeof answer === "number") return words.wrong(dungeon, shown(answer), expected);
  if (answer.kind !== "thrown")
    return { ...words.notNumber(dungeon, expected), details: quote(shown(answer)) };
  return {
    ...(answer.tooDeep ? words.tooDeep(dungeon) : words.threw(dungeon, expected)),
    details: error(answer),
  };
}

/** Where to go from a failure: to the right table, and to why its idea fails if that has a name. */
function leads(context: Context, mistake: Mistake | null | undefined, grid: Rows) {
  const { code: words, mistakes } = context.words;
  const watch = button(words.watch, () => context.host.watch(flat(grid), "table"));
  if (!mistake) return html`<div class="row">${watch}</div>`;
  const method = allMethods().find(({ method }) => method === mistake)?.method;
  const compare = method ? button(words.compare, () => context.host.compare(flat(grid), method)) : nothing;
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
