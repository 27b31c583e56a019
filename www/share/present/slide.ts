// A screen laid out for the back of a room: the boards and the code above, the words across the bottom.

import { html, nothing } from "lit/html.js";
import { formulaTerm } from "../../element/panels/explanation.js";
import { button, classes, vars } from "../../element/widgets.js";
import type { present } from "../../locales/en/present.js";
import type { Messages } from "../../locales/messages.js";
import { listingAt } from "../../model/listings.js";
import { stepBy } from "../../model/playback.js";
import { lengthOf, stepOf } from "../../model/selectors.js";
import type { Store } from "../../model/store.js";
import { screenOf } from "../../modes/index.js";
import type { Code } from "../../screen/screen.js";

export interface Presentation {
  t: Messages;
  words: typeof present;
  /** An element that shows only its boards, and its store. */
  boards: HTMLElement;
  store: Store;
  toggleCode(): void;
  leave(): void;
}

export function slide(presentation: Presentation, withCode: boolean) {
  const { t, boards, store } = presentation;
  const { narration, code, strip } = screenOf(store.state, t);
  return html`<div class=${classes("slide", strip && "with-strip", withCode && code && "with-code")} tabindex="-1">
    <div class="slide-top">${boards}${withCode && code ? listing(presentation, code) : nothing}</div>
    <div class="slide-words" role="status">
      ${narration.formula ? html`<p class="slide-formula">${narration.formula.map(formulaTerm)}</p>` : html`<p class="slide-headline">${narration.headline}</p>`}
      <p>${narration.sentence}</p>
    </div>
    ${bar(presentation, withCode)}
  </div>`;
}

function listing({ t, store }: Presentation, code: Code) {
  const lines = listingAt(store.state.listings, code).lines.map(({ text, lit }) => {
    const indent = text.replaceAll("\t", "    ").search(/\S|$/);
    return html`<code class=${classes(lit && "lit")} ${vars({ indent })}>${text.trim()}</code>`;
  });
  return html`<div class="slide-code" role="group" tabindex="0" aria-label=${t.ui.code.title} translate="no">${lines}</div>`;
}

function bar({ t, words, store, toggleCode, leave }: Presentation, withCode: boolean) {
  const [step, length] = [stepOf(store.state), lengthOf(store.state)];
  const { back, forward, progress } = t.ui.controls;
  const stepping = html`<span class="slide-keys">${words.keys}</span><span class="slide-progress">${progress(step, length)}</span>
    ${button(back, () => stepBy(store, -1), { icon: "back", repeats: true, disabled: step === 0 })}
    ${button(forward, () => stepBy(store, 1), { icon: "forward", repeats: true, disabled: step === length })}
    ${button(withCode ? words.hideCode : words.showCode, toggleCode)}`;
  return html`<div class=${classes("slide-bar", step > 0 && "resting")}>
    ${store.state.mode === "watch" ? stepping : nothing}${button(t.ui.close, leave, { icon: "close" })}
  </div>`;
}
