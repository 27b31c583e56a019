// On a phone the listing is far below the boards, so the site repeats its lit lines under them.

import { html } from "lit/html.js";
import { listing } from "../../model/listings.js";
import type { Code } from "../../screen/screen.js";
import type { View } from "../view.js";

export function litLines({ store }: View, { method, cues }: Code) {
  const { lines } = listing(store.state.listings, method);
  const lit = lines.filter((line) => line.cues.some((cue) => cues.includes(cue)));
  return html`<div class="lit-lines" aria-hidden="true" translate="no">${lit.map(({ text }) => html`<div>${text.trim()}</div>`)}</div>`;
}
