// The lines that the editor lights for the step shown, or for an error.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

export interface Lit {
  current: number[];
  /** The current lines write a wrong value, or fail. */
  wrong: boolean;
  /** The lines that fed them. */
  fed: number[];
}

export const UNLIT: Lit = { current: [], wrong: false, fed: [] };

export const light = StateEffect.define<Lit>();

/** An edit may move or mend the lines, so it puts them out. */
export const litLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const lit = effects.find((effect) => effect.is(light))?.value;
    if (!lit) return docChanged ? Decoration.none : marks;
    const classOf = (line: number) =>
      lit.current.includes(line) ? (lit.wrong ? "blamed" : "current") : "fed";
    const lines = [...new Set([...lit.current, ...lit.fed])].filter(
      (line) => line >= 1 && line <= newDoc.lines,
    );
    return Decoration.set(
      lines.map((line) => Decoration.line({ class: `lit ${classOf(line)}` }).range(newDoc.line(line).from)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});
