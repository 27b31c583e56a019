// CodeMirror, holding one draft and one undo history for each language.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { isStarter, recallDraft, recallLanguage, rememberDraft, rememberLanguage } from "./drafts.js";
import { guessLanguage } from "./guess-language.js";
import type { SolutionLanguage } from "./reports.js";

const GRAMMARS = { python: pythonLanguage, javascript: javascriptLanguage };

const blame = StateEffect.define<number | null>();

/** The line at which the code threw. An edit may move or mend it, so an edit clears the mark. */
const blamedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const line = effects.find((effect) => effect.is(blame))?.value;
    if (line === undefined && !docChanged) return marks;
    if (!line || line > newDoc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "blamed" }).range(newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

interface Hooks {
  run(): void;
  changed(): void;
}

export class Editor {
  language = recallLanguage();
  /** The language was changed to suit a paste, and nothing has been edited since. */
  switchedByPaste = false;
  readonly #setAside = new Map<SolutionLanguage, EditorState>();
  readonly #view: EditorView;

  constructor(private readonly hooks: Hooks) {
    this.#view = new EditorView({ state: this.#open(this.language), root: document });
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  save(): void {
    rememberDraft(this.language, this.code);
  }

  turnTo(language: SolutionLanguage): void {
    this.#setAside.set(this.language, this.#view.state);
    this.language = language;
    this.switchedByPaste = false;
    this.#view.setState(this.#setAside.get(language) ?? this.#open(language));
    rememberLanguage(language);
    this.hooks.changed();
  }

  markLine(line: number | null): void {
    this.#view.dispatch({ effects: blame.of(line) });
  }

  goToLine(line: number): void {
    const { doc } = this.#view.state;
    this.#view.dispatch({
      selection: { anchor: doc.line(Math.min(line, doc.lines)).to },
      scrollIntoView: true,
    });
    this.#view.focus();
  }

  #open(language: SolutionLanguage): EditorState {
    const run = () => {
      this.hooks.run();
      return true;
    };
    return EditorState.create({
      doc: recallDraft(language),
      extensions: [
        GRAMMARS[language],
        syntaxHighlighting(classHighlighter),
        lineNumbers(),
        history(),
        bracketMatching(),
        indentOnInput(),
        indentUnit.of("    "),
        blamedLine,
        // Tab is left unbound, so that it moves the focus on.
        keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({
          "aria-labelledby": "code-label",
          "aria-describedby": "code-keys",
          tabindex: "0",
        }),
        EditorView.domEventHandlers({
          paste: (event) => this.#paste(event.clipboardData?.getData("text/plain") ?? ""),
        }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && this.#edited()),
      ],
    });
  }

  #edited(): void {
    this.switchedByPaste = false;
    this.save();
    this.hooks.changed();
  }

  /** A solution takes the place of the starter, or of the other language's draft if it is in that language. */
  #paste(text: string): boolean {
    const guess = guessLanguage(text);
    const isWhole = guess !== undefined && text.includes("calculateMinimumHP");
    const foreign = guess !== undefined && guess !== "other" && guess !== this.language;
    // A mere fragment must not cost the other language's draft.
    const switching = foreign && (isWhole || isStarter(guess, recallDraft(guess)));
    if (!switching && !(isWhole && isStarter(this.language, this.code))) return false;
    if (switching) this.turnTo(guess);
    this.#view.dispatch({
      changes: { from: 0, to: this.code.length, insert: text },
      selection: { anchor: 0 },
      scrollIntoView: true,
      userEvent: "input.paste",
    });
    this.switchedByPaste = switching;
    return true;
  }
}
