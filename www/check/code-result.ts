// What is said of a run, while it lasts and after.

import { html, nothing } from "lit/html.js";
import { button } from "../element/widgets.js";
import type { Mistake } from "../engine/index.js";
import { type FlatGrid, packed } from "../engine/internal.js";
import type { CheckWords } from "../locales/check.js";
import { num } from "../locales/format.js";
import type { Context } from "./context.js";
import { guessLanguage } from "./guess-language.js";
import { figure, type Result } from "./pieces.js";
import type { Failure, Thrown, Unusable } from "./reports.js";
import type { Ending, Run } from "./runner.js";

/** In rooms. Code that stalls this early is endless, and on a larger dungeon merely too slow. */
const TINY = 36;
/** In characters. An exception's message, or a value returned, can be of any length. */
const LONGEST_QUOTE = 300;

type GoToLine = (line: number) => void;

export function codeResult(context: Context, run: Run, goToLine: GoToLine): Result {
  if (!run.ending) return progress(context.words, run);
  const failure = failureIn(run);
  const thrown = thrownIn(run);
  const result = failure ? failed(context, failure) : withoutFailure(context.words, run, run.ending);
  const details = html`${thrown ? errorAtLine(context.words, run, thrown, goToLine) : nothing}
    ${result.details}
    ${failure && run.ending.kind !== "failed" ? html`<p class="note">${context.words.code.cutShort}</p>` : nothing}
    ${printed(context.words, run)}`;
  return { ...result, details };
}

/** A failure outranks a stall or a Stop that came after it. */
function failureIn({ ending, found }: Run): Failure | undefined {
  return ending?.kind === "failed" ? ending.failure : found;
}

export function thrownIn(run: Run): Thrown | undefined {
  const cause = run.ending?.kind === "unusable" ? run.ending.cause : failureIn(run)?.answer;
  return typeof cause === "object" && cause.kind === "thrown" ? cause : undefined;
}

function progress({ code: words }: CheckWords, { downloaded, begun, grid, found }: Run): Result {
  const loading = downloaded !== null;
  const stage = loading ? words.loading : found ? words.shrinking : words.trying;
  const bar =
    loading && downloaded < 1
      ? html`<progress aria-label=${stage.headline} value=${downloaded}></progress>`
      : html`<progress aria-label=${stage.headline}></progress>`;
  return {
    ...stage,
    details: html`${bar}<p class="note count">${grid ? words.count(begun, size(grid)) : nothing}</p>`,
  };
}

function withoutFailure({ code: words }: CheckWords, run: Run, ending: Ending): Result {
  const { grid, begun } = run;
  const tiny = !grid || grid.flat().length <= TINY;
  const dungeon = grid && tiny ? figure(grid, { panels: "dungeon", step: 0 }) : nothing;
  switch (ending.kind) {
    case "passed":
      return { tone: "right", ...words.passed(ending.tried) };
    case "unusable":
      return { tone: "wrong", ...unusable(words, run, ending.cause) };
    case "stalled": {
      if (!grid) return { tone: "wrong", ...words.stalledAtTop(ending.seconds) };
      const say = tiny ? words.endless : words.tooSlow;
      return { tone: "wrong", ...say(size(grid), ending.seconds, begun - 1), details: dungeon };
    }
    case "crashed":
      return {
        tone: "wrong",
        ...words.crashed(grid && size(grid)),
        details: html`${quote(ending.message)}${dungeon}`,
      };
    case "unavailable":
      return { tone: "wrong", ...words.unavailable };
    default:
      return words.stopped(Math.max(0, begun - 1));
  }
}

function unusable(words: CheckWords["code"], { code, language }: Run, cause: Unusable): Result {
  const guess = guessLanguage(code) ?? language;
  if (guess === "other") return words.otherLanguage;
  if (guess !== language) return words.wrongLanguage(words.languages[guess]);
  return cause.kind === "thrown" ? words.didNotStart : words.noFunction;
}

function failed(context: Context, failure: Failure): Result {
  const words = context.words.code;
  const { grid, answer, expected, mistake, keepsState } = failure;
  const watch = () => context.open(flat(grid), { mode: "watch", method: "table" });
  const details = html`${figure(grid)}
    <p class="note">${words.legend}</p>
    <div class="row">
      ${button(words.watch, watch, { className: "primary" })}
      ${grid.flat().length <= TINY ? html`<code class="input">${JSON.stringify(grid)}</code>` : nothing}
    </div>
    ${keepsState ? diagnosis(words.keepsState.name, words.keepsState.why) : nothing}
    ${mistake ? knownMistake(context, mistake, grid) : nothing}`;
  if (typeof answer === "number")
    return { tone: "wrong", ...words.wrong(size(grid), num(answer), expected), details };
  if (answer.kind === "thrown") return { tone: "wrong", ...words.threw(size(grid), expected), details };
  return {
    tone: "wrong",
    ...words.notNumber(size(grid), expected),
    details: html`${quote(answer.text)}${details}`,
  };
}

function knownMistake(context: Context, mistake: Mistake, grid: number[][]) {
  const { words } = context;
  const { name, why } = words.mistakes[mistake];
  const method = context.methodNamed(mistake);
  if (!method) return diagnosis(words.code.behavesLike(name), why);
  const compare = () => context.compare(flat(grid), method);
  return diagnosis(words.code.behavesLike(name), why, button(words.code.compare, compare));
}

function diagnosis(title: string, why: string, action: unknown = nothing) {
  return html`<div class="diagnosis"><h3>${title}</h3><p>${why}</p>${action}</div>`;
}

function errorAtLine(
  { code: words }: CheckWords,
  { code }: Run,
  { message, line }: Thrown,
  goToLine: GoToLine,
) {
  if (line === null) return quote(message);
  return html`${quote(message)}<div class="row culprit">
    ${button(words.line(line), () => goToLine(line))}<code>${clipped(code.split("\n")[line - 1]?.trim() ?? "")}</code>
  </div>`;
}

function printed({ code: words }: CheckWords, { printed: { text, cut }, ending }: Run) {
  if (!text) return nothing;
  const title = ending?.kind === "failed" ? words.printedHere : words.printed;
  return html`<div class="printed">
    <h3>${title}</h3>
    <pre tabindex="0" role="group" aria-label=${title}>${text}</pre>
    ${cut ? html`<p class="note">${words.printedCut}</p>` : nothing}
  </div>`;
}

function quote(text: string) {
  return html`<samp>${clipped(text)}</samp>`;
}

function clipped(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

function size(grid: number[][]): string {
  return `${grid.length}\u00a0×\u00a0${grid[0]?.length}`;
}

function flat(grid: number[][]): FlatGrid {
  return packed(grid) as FlatGrid;
}
