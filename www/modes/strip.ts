// What a method holds besides its board: an array, a stack, an interval or a room's offers.

import { pair, place } from "../locales/format.js";
import type { Messages } from "../locales/messages.js";
import type { Strip, StripItem } from "../screen/screen.js";
import type { DataStructure } from "../wasm/internal.js";

export function stripOf(t: Messages, structure: DataStructure): Strip {
  const title = t.ui.strip[structure.kind];
  if (structure.kind === "interval") {
    const { bound, low, high, guess } = structure;
    const pointer = guess === null ? undefined : { at: (guess - 0.5) / bound, text: String(guess) };
    return {
      kind: "interval",
      title,
      text: `${low} … ${high}`,
      from: (low - 1) / bound,
      to: high / bound,
      guess: pointer,
    };
  }
  const row = { kind: "items", title, before: structure.skipped, after: 0 } as const;
  switch (structure.kind) {
    case "stack":
      return { ...row, items: lastIsCurrent(structure.calls.map((at) => ({ text: place(at) }))) };
    case "pairs": {
      const offers = structure.offers.map((offer) => ({ text: pair(offer.pair), dropped: !offer.kept }));
      return { ...row, items: lastIsCurrent(offers) };
    }
    case "array": {
      const { slots, skipped, len, written, next } = structure;
      const items = slots.map((value, offset) => {
        const index = skipped + offset;
        return { text: String(value ?? "∞"), index, current: index === written, next: index === next };
      });
      return { ...row, items, after: len - skipped - items.length, key: t.ui.strip.next };
    }
  }
}

function lastIsCurrent(items: StripItem[]): StripItem[] {
  return items.map((item) => ({ ...item, current: item === items.at(-1) }));
}
