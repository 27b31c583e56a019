// CodeMirror, which follows the language of what is put into it and keeps every change.

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { guessLanguage } from "../runner/languages/guess.js";
import { askToPersist } from "../storage/persist.js";
import type { Context } from "./context.js";
import type { EditorText, Version } from "./draft-records.js";
import { Drafts } from "./drafts.js";
import { GRAMMARS } from "./grammars.js";
import { type EditorLanguage, indentationOf, inEditor, passesFor, starterOf } from "./languages.js";
import { type Lit, light, litLines, UNLIT } from "./lit-lines.js";

/** In characters. An edit that removes more leaves a version behind. */
const LARGE_REMOVAL = 40;

/** Marks a change that shows stored code, as against one that the student made. */
const shown = Annotation.define<true>();

interface Listener {
  run(): void;
  /** The student has typed or pasted. */
  edited(): void;
  /** Other code has taken the place of what was there. */
  replaced(): void;
}

export class Editor implements EditorText {
  readonly drafts = new Drafts();
  language: EditorLanguage;
  /** The student has said which language this very code is in. */
  #pinned = false;
  #lit = JSON.stringify(UNLIT);
  readonly #syntax = new Compartment();
  readonly #view: EditorView;

  constructor(
    private readonly context: Context,
    private readonly listener: Listener,
  ) {
    const { root, disposal } = context;
    const { language, code } = this.drafts.resume();
    this.language = language;
    this.#view = new EditorView({ doc: code, extensions: this.#extensions(), root: root.ownerDocument });
    this.#turnTo(language);
    const onStorage = ({ key }: StorageEvent) => {
      this.drafts.refresh();
      // Storage was cleared, or another tab has changed or deleted what this one shows.
      if (key === null || key === this.drafts.bookmark?.key) this.drafts.save(this);
      this.context.drawSoon();
    };
    addEventListener("storage", onStorage, { signal: disposal });
    disposal.addEventListener("abort", () => this.#view.destroy());
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  get isBlank(): boolean {
    return !this.code.trim() || this.code === starterOf(this.language);
  }

  /** Code that is plainly in some other language gives way to the latest in the chosen one. */
  choose(language: EditorLanguage): void {
    const guess = guessLanguage(this.code);
    const looksLike = guess && inEditor(guess);
    const fits =
      !looksLike || looksLike === "other" || passesFor(looksLike, language) || passesFor(language, looksLike);
    if (this.isBlank || !fits) return void this.#show(this.drafts.latestIn(language));
    this.#pinned = true;
    this.#turnTo(language);
    this.drafts.save(this);
  }

  /** Before a check: the code as it is stays a version, whatever is typed next. */
  keep(): void {
    this.drafts.save(this);
    this.drafts.seal();
    if (this.drafts.bookmark) askToPersist();
  }

  /** Code from elsewhere, which begins a draft. */
  open(text: EditorText): void {
    this.drafts.leave();
    this.#show(text);
    this.drafts.save(this);
  }

  reopen(key: string, version: Version): void {
    this.#show(this.drafts.reopen(key, version));
  }

  deleteDraft(): void {
    this.drafts.delete();
    this.#show({ language: this.language, code: starterOf(this.language) });
  }

  /** Scrolls the editor, but never the page, to show the current line. */
  light(lit: Lit): void {
    if (JSON.stringify(lit) === this.#lit) return;
    this.#lit = JSON.stringify(lit);
    const view = this.#view;
    view.dispatch({ effects: light.of(lit) });
    const [line] = lit.current;
    if (!line || line > view.state.doc.lines) return;
    const { top, bottom } = view.lineBlockAt(view.state.doc.line(line).from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    view.scrollDOM.scrollLeft = 0;
    if (top < scrollTop || bottom + 16 > scrollTop + clientHeight)
      view.scrollDOM.scrollTop = top - clientHeight / 2;
  }

  goToLine(line: number): void {
    const { doc } = this.#view.state;
    this.#view.dispatch({
      selection: { anchor: doc.line(Math.min(line, doc.lines)).to },
      scrollIntoView: true,
    });
    this.#view.focus();
  }

  #extensions(): Extension {
    const run = () => {
      this.listener.run();
      return true;
    };
    return [
      this.#syntax.of(indentUnit.of(indentationOf(this.language))),
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      history(),
      bracketMatching(),
      indentOnInput(),
      litLines,
      EditorView.lineWrapping,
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
      EditorView.updateListener.of((update) => update.docChanged && this.#edited(update)),
    ];
  }

  #show({ language, code }: EditorText): void {
    this.#pinned = false;
    this.listener.replaced();
    this.#replace(code, [shown.of(true)]);
    this.#turnTo(language);
  }

  #replace(code: string, annotations: Annotation<unknown>[] = []): void {
    this.#view.dispatch({
      changes: { from: 0, to: this.code.length, insert: code },
      selection: { anchor: 0 },
      annotations: [...annotations, isolateHistory.of("full")],
    });
    this.#view.scrollDOM.scrollTop = 0;
  }

  #turnTo(language: EditorLanguage): void {
    this.language = language;
    const indentation = indentUnit.of(indentationOf(language));
    const colour = (grammar: Extension) =>
      this.language === language &&
      this.#view.dispatch({ effects: this.#syntax.reconfigure([grammar, indentation]) });
    // Without its grammar, code only lacks its colours.
    GRAMMARS[language]().then(colour, () => colour([]));
    this.context.drawSoon();
  }

  #edited({ changes, startState, transactions }: ViewUpdate): void {
    this.#lit = JSON.stringify(UNLIT);
    if (transactions.some((transaction) => transaction.annotation(shown))) return;
    let removed = 0;
    changes.iterChangedRanges((from, to) => {
      removed += to - from;
    });
    const replaced = removed > 1 && removed > startState.doc.length / 2;
    if (replaced) {
      this.drafts.leave();
      this.listener.replaced();
      this.#pinned = false;
    } else if (removed > LARGE_REMOVAL) this.drafts.seal();
    this.#recognise();
    this.drafts.save(this);
    this.listener.edited();
    this.context.drawSoon();
  }

  #recognise(): void {
    const guess = this.#pinned ? undefined : guessLanguage(this.code);
    if (guess && !passesFor(inEditor(guess), this.language)) this.#turnTo(inEditor(guess));
  }

  /** A solution takes the place of a starter, or of code in another language. A mere fragment is put in as usual. */
  #paste(text: string): boolean {
    const guess = guessLanguage(text);
    if (!guess) return false;
    const isWhole = /calculate_?minimum_?hp|min(Initial)?Points/i.test(text);
    const foreign = !passesFor(inEditor(guess), this.language);
    if (!(this.isBlank ? isWhole || foreign : isWhole && foreign)) return false;
    this.#replace(text);
    return true;
  }
}
