// "My code": the editor, and what came of the last run.

import { html, nothing } from "lit/html.js";
import { button } from "../element/widgets.js";
import { codeResult, thrownIn } from "./code-result.js";
import type { Context } from "./context.js";
import { Editor } from "./editor.js";
import { choices, type Result, resultCard } from "./pieces.js";
import { SOLUTION_LANGUAGES } from "./reports.js";
import { type Run, Runner } from "./runner.js";

export class CodePanel {
  readonly #editor = new Editor({ run: () => this.#run(), changed: () => this.context.drawSoon() });
  readonly #runner = new Runner((run) => (run.ending ? this.#ended(run) : this.context.drawSoon()));

  constructor(private readonly context: Context) {}

  view() {
    const { context } = this;
    const editor = this.#editor;
    const runner = this.#runner;
    const { run, busy } = runner;
    const words = context.words.code;
    const result: Result = run ? codeResult(context, run, (line) => editor.goToLine(line)) : words.waiting;
    const outdated = run?.ending && !this.#isCurrent(run);
    const details = html`${result.details}
      ${outdated ? html`<p class="note outdated">${words.outdated}</p>` : nothing}`;
    return html`<div class="panes">
      <section class="card">
        <div class="row">
          <h2 id="code-label">${words.editor}</h2>
          ${choices(
            words.language,
            SOLUTION_LANGUAGES,
            (language) => words.languages[language],
            editor.language,
            (language) => editor.turnTo(language),
          )}
        </div>
        ${editor.element}
        <div class="row">
          ${button(words.run, () => this.#run(), { className: "primary", disabled: busy })}
          ${button(words.stop, () => runner.stop(), { disabled: !busy })}
          <span class="note" role="status">${editor.switchedByPaste ? words.switched(words.languages[editor.language]) : nothing}</span>
          <span class="note keys" id="code-keys" ?hidden=${editor.switchedByPaste}>${words.keys}</span>
        </div>
      </section>
      ${resultCard(context.words, { ...result, details })}
    </div>`;
  }

  #run(): void {
    const editor = this.#editor;
    editor.save();
    editor.markLine(null);
    this.#runner.start({ language: editor.language, code: editor.code });
    this.context.reveal();
  }

  #ended(run: Run): void {
    if (this.#isCurrent(run)) {
      this.#editor.markLine(thrownIn(run)?.line ?? null);
      this.context.reveal();
    } else {
      // The student is typing again, so the page stays where it is.
      this.context.draw();
    }
  }

  #isCurrent({ language, code }: Run): boolean {
    return language === this.#editor.language && code === this.#editor.code;
  }
}
