// What a method holds besides its board: an array, a stack, an interval or a room's offers.

import { html, nothing } from "lit/html.js";
import type { DataStructure } from "../../engine/internal.js";
import { many, pair, place } from "../../locales/format.js";
import type { View } from "../view.js";
import { classes, vars } from "../widgets.js";

export function aside(view: View, aside: DataStructure) {
  const words = view.t.ui.aside;
  const gap = (count: number) => (count > 0 ? html`<span class="note">+${many(count)}</span>` : nothing);
  const row = (title: string, items: unknown) => {
    view.afterDraw(() => revealCurrent(view));
    return html`<b>${title}</b><div class="items">${items}</div>`;
  };
  switch (aside.kind) {
    case "array": {
      const slots = aside.slots.map((value, offset) => {
        const slot = aside.skipped + offset;
        const look = classes("item", slot === aside.written && "current", slot === aside.next && "doomed");
        return html`<span class=${look}><small>${slot}</small>${value ?? "∞"}</span>`;
      });
      const key = html`<span class="note key"><span class="item doomed"></span>${words.next}</span>`;
      return html`${row(words.array, [gap(aside.skipped), slots, gap(aside.len - aside.skipped - slots.length)])}${key}`;
    }
    case "stack": {
      const top = aside.calls.length - 1;
      const calls = aside.calls.map(
        (at, level) => html`<span class=${classes("item", level === top && "current")}>${place(at)}</span>`,
      );
      return row(words.stack, [gap(aside.skipped), calls]);
    }
    case "pairs": {
      const last = aside.offers.length - 1;
      const offers = aside.offers.map(
        ({ pair: offered, kept }, index) =>
          html`<span class=${classes("item", index === last && "current")}>${kept ? pair(offered) : html`<s>${pair(offered)}</s><span class="unseen">${words.dropped}</span>`}</span>`,
      );
      return row(words.pairs, [gap(aside.skipped), offers]);
    }
    case "interval": {
      const { bound, low, high, guess } = aside;
      const shares = vars({ from: (low - 1) / bound, to: high / bound, guess: ((guess ?? 0) - 0.5) / bound });
      return html`<b>${words.interval}</b><span class="item">${low} … ${high}</span>
        <span class="interval" ${shares}>${guess === null ? nothing : html`<span class="guess">${guess}</span>`}</span>`;
    }
  }
}

/** Scrolls the strip alone: `scrollIntoView` would move the host page too. */
function revealCurrent({ root }: View): void {
  const current = root.querySelector<HTMLElement>(".items .current");
  const items = current?.parentElement;
  if (items) items.scrollLeft = current.offsetLeft - (items.clientWidth - current.offsetWidth) / 2;
}
