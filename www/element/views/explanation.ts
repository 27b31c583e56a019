import { html, nothing } from "lit/html.js";
import { formulaText, type Term } from "../../model/formula.js";
import type { Narration } from "../../model/narration.js";
import { vars } from "../widgets.js";

export function formulaLine(terms: readonly Term[]) {
  const term = (term: Term) =>
    typeof term === "string" ? term : html`<b class=${term.tone}>${term.text}</b>`;
  return html`<div class="formula" part="formula" ${vars({ length: formulaText(terms).length })}>${terms.map(term)}</div>`;
}

export function explanation({ headline, formula, sentence }: Narration) {
  return html`${formula ? formulaLine(formula) : nothing}${headline ? html`<div class="headline">${headline}</div>` : nothing}
    <p>${sentence}</p>`;
}

export function spoken({ headline, formula, sentence }: Narration): string {
  return `${headline ?? `${formulaText(formula ?? [])}.`} ${sentence}`;
}
