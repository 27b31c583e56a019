// On a phone the listing is far below the boards, so the site repeats its lit lines under them.

import { html } from "lit/html.js";
import { listingAt } from "../../model/listings.js";
import type { Code } from "../../screen/screen.js";
import type { View } from "../view.js";

/** As many as the strip holds. The last lines of a step are those that give its result. */
const SHOWN = 2;

export function litLines({ store }: View, code: Code) {
  const { lines } = listingAt(store.state.listings, code);
  const lit = lines.filter(({ lit }) => lit).slice(-SHOWN);
  return html`<div class="lit-lines" aria-hidden="true" translate="no">${lit.map(({ text }) => html`<div>${text.trim()}</div>`)}</div>`;
}
