// "My code": the editor, and what came of the last run.

import { html, nothing } from "lit/html.js";
import { button, option, select } from "../element/widgets.js";
import {
  EDITOR_LANGUAGES,
  type EditorLanguage,
  guessLanguage,
  type KnownLanguage,
  nameOf,
} from "../runner/languages/index.js";
import type { Rows, Source } from "../runner/protocol.js";
import { Checker } from "./checker.js";
import { codeResult } from "./code-result.js";
import type { Context } from "./context.js";
import type { Draft } from "./drafts.js";
import { draftsMenu } from "./drafts-menu.js";
import { Editor } from "./editor.js";
import { UNLIT } from "./lit-lines.js";
import { type Result, resultCard } from "./pieces.js";
import { calledLine } from "./run-notes.js";
import { tableOffer } from "./table-offer.js";

type Choices = Pick<Source, "entry" | "python">;

export class CodePanel {
  readonly #checker: Checker;
  readonly #editor: Editor;
  /** Code that was checked, in a language that we do not run. */
  #foreign: Draft | undefined;
  #snippet: KnownLanguage | undefined;
  /** What the student chose for this piece of work. Other code starts without. */
  #choices: Choices = {};

  constructor(
    private readonly context: Context,
    private readonly openTable: () => void,
  ) {
    this.#checker = new Checker(context, () => this.#ended());
    this.#editor = new Editor({
      run: () => this.#run(),
      changed: () => context.drawSoon(),
      edited: () => this.#warmRuntime(),
      replaced: () => {
        this.#choices = {};
      },
    });
  }

  /** The dungeon that the result shows, and what the code printed on it. */
  get lastRun(): { grid: Rows; printed: string } | undefined {
    const { inspection } = this.#checker;
    return inspection && { grid: inspection.debugger.grid, printed: inspection.printed?.text ?? "" };
  }

  /** Checks code from elsewhere on the site. What the editor held stays among the earlier code. */
  open(draft: Draft): void {
    this.#editor.open(draft);
    this.#run();
  }

  view() {
    const { context } = this;
    const editor = this.#editor;
    const { busy, inspection, run } = this.#checker;
    const words = context.words.code;
    const result = this.#result();
    const outdated = !busy && !this.#isCurrent;
    const named = result.line ? { current: [result.line], wrong: true, fed: [] } : UNLIT;
    const stepped = inspection?.debugger.lit;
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
          ${run?.about && !outdated ? calledLine(context, run.about, (entry) => this.#run({ entry })) : nothing}
          <span class="note keys" id="code-keys" ?hidden=${run?.about && !outdated}>${words.keys}</span>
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
    return codeResult(context, this.#checker, actions) ?? words.waiting;
  }

  get #isCurrent(): boolean {
    const checked = this.#foreign ?? this.#checker.run?.source ?? this.#editor;
    return checked.language === this.#editor.language && checked.code === this.#editor.code;
  }

  #run(choices: Choices = {}): void {
    const editor = this.#editor;
    editor.keep();
    const { language, code } = editor;
    Object.assign(this.#choices, choices);
    this.#snippet = undefined;
    this.#foreign = language === "other" ? { language, code } : undefined;
    if (language === "other") this.#checker.clear();
    else this.#checker.check({ language, code, ...this.#choices });
    this.context.reveal();
  }

  /** The Stop button is about to go, so the focus moves to the button before it. */
  #stop({ currentTarget }: Event): void {
    ((currentTarget as Element).previousElementSibling as HTMLElement).focus();
    this.#checker.stop();
  }

  #ended(): void {
    // If the student is typing again, the page stays where it is.
    if (this.#isCurrent) this.context.reveal();
    else this.context.draw();
  }

  /** A runtime takes time to arrive and start, which can pass while the student is still reading what they pasted. */
  #warmRuntime(): void {
    const { language, code, isBlank } = this.#editor;
    if (language !== "other" && !isBlank && guessLanguage(code) === language) this.#checker.warm(language);
  }
}
