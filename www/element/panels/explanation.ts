// The formula or headline, and the sentence.

import { html, nothing } from "lit/html.js";
import { formulaText, type Term } from "../../screen/formula.js";
import { TONES } from "../../screen/paint.js";
import { rangeOf } from "../../screen/range.js";
import type { Screen } from "../../screen/screen.js";
import { paintVars } from "../paint.js";
import type { View } from "../view.js";
import { classes, vars } from "../widgets.js";

export function formulaTerm(term: Term) {
  return typeof term === "string" ? term : html`<b ${paintVars(TONES[term.tone])}>${term.text}</b>`;
}

export function formulaLine(terms: readonly Term[]) {
  return html`<div class="formula" part="formula" ${vars({ length: formulaText(terms).length })}>${terms.map(formulaTerm)}</div>`;
}

/** From this many characters in a room's value, a formula may wrap. */
const LONG_NUMBER = 6;

export function explanation(
  { t }: View,
  { narration: { headline, formula, sentence }, reply, boards }: Screen,
) {
  const hasLongNumbers = boards.some(
    (board) => board.holds === "rooms" && rangeOf(board).digits >= LONG_NUMBER,
  );
  return html`<div class=${classes("explanation", hasLongNumbers && "long-numbers")} part="explanation" role="group" tabindex="0" aria-label=${t.ui.controls.explanation}>
    ${formula ? formulaLine(formula) : nothing}${headline ? html`<div class="headline">${headline}</div>` : nothing}
    <p>${sentence}</p>${reply ? html`<p class=${reply.wrong ? "reply wrong" : "reply right"}>${reply.text}</p>` : nothing}
  </div>`;
}
