// "My code": the editor, and what came of the last run.

import { html, nothing } from "lit/html.js";
import { button, option, select } from "../element/widgets.js";
import { guessLanguage } from "../runner/languages/guess.js";
import type { KnownLanguage } from "../runner/languages/index.js";
import type { Outcome } from "../runner/outcome.js";
import type { Rows, Source } from "../runner/protocol.js";
import { Runner } from "../runner/runner.js";
import { BROWSER } from "../runner/sandbox/browser.js";
import { codeResult, progress } from "./code-result.js";
import type { Context } from "./context.js";
import { Debugger } from "./debugger/index.js";
import type { EditorText } from "./draft-records.js";
import { draftsMenu } from "./drafts-menu.js";
import { Editor } from "./editor.js";
import { EDITOR_LANGUAGES, type EditorLanguage, nameOf } from "./languages.js";
import { UNLIT } from "./lit-lines.js";
import { type Result, resultCard } from "./pieces.js";
import { calledLine } from "./run-notes.js";
import { tableOffer } from "./table-offer.js";

type Choices = Pick<Source, "entry" | "python">;

export class CodePanel {
  readonly #runner: Runner;
  readonly #editor: Editor;
  /** Of the runner's latest check, once all of its result can be shown. */
  #outcome: Outcome | undefined;
  #debugger: Debugger | undefined;
  /** Code that was checked, in a language that we do not run. */
  #foreign: EditorText | undefined;
  #snippet: KnownLanguage | undefined;
  /** What the student chose for this piece of work. Other code starts without. */
  #choices: Choices = {};

  constructor(
    private readonly context: Context,
    private readonly openTable: () => void,
  ) {
    this.#runner = new Runner(BROWSER, () => this.#busy && context.drawSoon());
    context.disposal.addEventListener("abort", () => {
      this.#clear();
      this.#runner.dispose();
    });
    this.#editor = new Editor(context, {
      run: () => this.#run(),
      edited: () => this.#warmRuntime(),
      replaced: () => {
        this.#choices = {};
      },
    });
  }

  /** The dungeon that the result shows, and what the code printed on it. */
  get lastRun(): { grid: Rows; printed: string } | undefined {
    const shown = this.#debugger;
    return shown && { grid: shown.grid, printed: shown.printed?.text ?? "" };
  }

  /** Checks code from elsewhere on the site. What the editor held stays among the earlier code. */
  open(text: EditorText): void {
    this.#editor.open(text);
    this.#run();
  }

  view() {
    const { context } = this;
    const editor = this.#editor;
    const busy = this.#busy;
    const about = this.#runner.session?.log.about;
    const words = context.words.code;
    const result = this.#result();
    const outdated = !busy && !this.#isCurrent;
    const named = result.line ? { current: [result.line], wrong: true, fed: [] } : UNLIT;
    const stepped = this.#debugger?.lit;
    editor.light(busy || outdated ? UNLIT : stepped?.current.length ? stepped : named);
    const languages = EDITOR_LANGUAGES.map((one) => option(one, nameOf(one, words), one === editor.language));
    const { trouble } = editor.drafts;
    const details = html`${outdated ? html`<p class="note outdated">${words.outdated}</p>` : nothing}${result.details}`;
    return html`<div class="panes code">
      <section class="card source">
        <div class="row">
          <h2 id="code-label">${words.editor}</h2>
          ${draftsMenu(context, editor)}
          ${select(words.language, languages, (language) => editor.choose(language as EditorLanguage))}
        </div>
        ${editor.element}
        ${trouble ? html`<p class="notice" role="alert">${words.drafts.trouble[trouble]}</p>` : nothing}
        <div class="row">
          ${button(words.run, () => this.#run(), { className: "primary", disabled: busy })}
          ${busy ? button(words.stop, (event) => this.#stop(event)) : nothing}
          ${about && !outdated ? calledLine(context, about, (entry) => this.#run({ entry })) : nothing}
          <span class="note keys" id="code-keys" ?hidden=${about && !outdated}>${words.keys}</span>
        </div>
      </section>
      ${resultCard(context.words, { ...result, details })}
    </div>`;
  }

  #result(): Result {
    const { context, openTable } = this;
    const words = context.words.code;
    const offer = (language: KnownLanguage) =>
      tableOffer(context, {
        language: this.#snippet ?? language,
        openTable,
        choose: (chosen) => {
          this.#snippet = chosen;
          context.draw();
        },
      });
    if (this.#foreign) {
      const language = guessLanguage(this.#foreign.code);
      return { verdict: "unsupported", ...words.otherLanguage, details: offer(language ?? "csharp") };
    }
    const actions = {
      goToLine: (line: number) => this.#editor.goToLine(line),
      runAs: (python: 2 | 3) => this.#run({ python }),
      offer,
    };
    const { session } = this.#runner;
    if (!session) return words.waiting;
    if (!this.#outcome) return progress(context, session);
    return codeResult(context, session, this.#outcome, this.#debugger, actions);
  }

  get #busy(): boolean {
    return this.#runner.session !== undefined && !this.#outcome;
  }

  get #isCurrent(): boolean {
    const checked = this.#foreign ?? this.#runner.session?.source ?? this.#editor;
    return checked.language === this.#editor.language && checked.code === this.#editor.code;
  }

  #run(choices: Choices = {}): void {
    const editor = this.#editor;
    editor.keep();
    const { language, code } = editor;
    Object.assign(this.#choices, choices);
    this.#snippet = undefined;
    this.#foreign = language === "other" ? { language, code } : undefined;
    this.#clear();
    if (language === "other") this.#runner.clear();
    else this.#check({ language, code, ...this.#choices });
    this.context.reveal();
  }

  async #check(source: Source): Promise<void> {
    const { session, outcome, execution } = await this.#runner.check(source);
    if (session !== this.#runner.session) return execution?.free();
    const canBeWatched = outcome.kind === "passed" || outcome.kind === "failed" || session.log.stall;
    this.#debugger = canBeWatched ? new Debugger(this.context, session) : undefined;
    await this.#debugger?.open(execution);
    if (session !== this.#runner.session) return;
    this.#outcome = outcome;
    // If the student is typing again, the page stays where it is.
    if (this.#isCurrent) this.context.reveal();
    else this.context.draw();
  }

  #clear(): void {
    this.#debugger?.dispose();
    this.#outcome = this.#debugger = undefined;
  }

  /** The Stop button is about to go, so the focus moves to the button before it. */
  #stop({ currentTarget }: Event): void {
    ((currentTarget as Element).previousElementSibling as HTMLElement).focus();
    this.#runner.session?.stop();
  }

  /** A runtime takes time to arrive and start, which can pass while the student is still reading what they pasted. */
  #warmRuntime(): void {
    const { language, code, isBlank } = this.#editor;
    if (language !== "other" && !isBlank && guessLanguage(code) === language) this.#runner.warm(language);
  }
}
