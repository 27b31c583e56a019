// The slim row under the boards: what a method holds besides its board, or the key to Walk's shades.

import type { DataStructure, Look } from "../engine/internal.js";
import { many, pair, place } from "../locales/format.js";
import { swatch } from "./cells.js";
import { widthOf } from "./lettering.js";
import type { Studio } from "./studio.js";
import { AT_END, BOLD, CENTRED, label, moved, outline, tag } from "./svg.js";

const SIZE = 14;
const SMALL = 12;
const GAP = 5;
/** Left at each end of a row for the count of the items that do not fit. */
const COUNT_WIDTH = 48;

interface Item {
  text: string;
  index?: number;
  current?: boolean;
  doomed?: boolean;
  dropped?: boolean;
}

interface Row {
  title: string;
  items: Item[];
  /** How many items there are before and after those listed. */
  before: number;
  after: number;
}

/** It is drawn along the line `y = 0`. */
export function drawAside(studio: Studio, aside: DataStructure, width: number): string {
  if (aside.kind === "interval") return interval(studio, aside, width);
  const row = rowOf(studio, aside);
  if (aside.kind !== "array") return itemRow(studio, row, width);
  const { next } = studio.t.ui.aside;
  const keyLeft = width - widthOf(studio, next, SMALL) - 20;
  const sample = { y: -7, width: 14, height: 14, rx: 4, fill: "none", ...doomedOutline(studio) };
  const key = moved({ x: keyLeft, y: 0 }, tag("rect", sample), note(studio, next, 20));
  return itemRow(studio, row, keyLeft) + key;
}

export function drawShadeKey(studio: Studio): string[] {
  let x = 12;
  return Object.entries(studio.t.walk.legend).map(([look, text]) => {
    const key = moved({ x, y: 0 }, swatch(look as Look, 20, studio.palette), note(studio, text, 15));
    x += widthOf(studio, text, SMALL) + 40;
    return key;
  });
}

function rowOf({ t }: Studio, aside: Exclude<DataStructure, { kind: "interval" }>): Row {
  const { skipped } = aside;
  const row = { title: t.ui.aside[aside.kind], before: skipped, after: 0 };
  const lastIsCurrent = (items: Item[]) => items.map((item) => ({ ...item, current: item === items.at(-1) }));
  switch (aside.kind) {
    case "stack":
      return { ...row, items: lastIsCurrent(aside.calls.map((at) => ({ text: place(at) }))) };
    case "pairs": {
      const offers = aside.offers.map((offer) => ({ text: pair(offer.pair), dropped: !offer.kept }));
      return { ...row, items: lastIsCurrent(offers) };
    }
    case "array": {
      const items = aside.slots.map((value, offset) => {
        const index = skipped + offset;
        return {
          text: String(value ?? "∞"),
          index,
          current: index === aside.written,
          doomed: index === aside.next,
        };
      });
      return { ...row, items, after: aside.len - skipped - items.length };
    }
  }
}

/** As many items as fit, around the current one. */
function itemRow(studio: Studio, { title, items, before, after }: Row, width: number): string {
  let x = widthOf(studio, title, SIZE, 700) + 12;
  const widths = items.map((item) => widthOf(studio, `${item.index ?? ""} ${item.text}`, SIZE, 700) + 16);
  const stride = Math.max(0, ...widths) + GAP;
  const fitting = Math.min(items.length, Math.floor((width - x - 2 * COUNT_WIDTH) / stride));
  const current = items.findIndex((item) => item.current);
  const centre = current < 0 ? items.length : current;
  const first = Math.max(0, Math.min(centre - Math.floor(fitting / 2), items.length - fitting));
  const placed = (drawing: string, advance: number) => {
    x += advance;
    return moved({ x: x - advance, y: 0 }, drawing);
  };
  const count = (left: number) => (left > 0 ? placed(note(studio, `+${many(left)}`, 2), COUNT_WIDTH) : "");
  return [
    label(title, { x: 3, y: 0 }, SIZE, BOLD),
    count(before + first),
    ...items.slice(first, first + fitting).map((item) => placed(chip(studio, item, stride - GAP), stride)),
    count(after + items.length - first - fitting),
  ].join("");
}

function chip(studio: Studio, { text, index, current, doomed, dropped }: Item, width: number): string {
  const { palette } = studio;
  const [fill, ink] = current ? [palette.ink, palette.surface] : [palette.tile, palette.ink];
  const [x, anchor] = index === undefined ? [width / 2, CENTRED] : [width - 8, AT_END];
  return tag(
    "g",
    { fill: ink },
    tag("rect", { y: -15, width, height: 30, rx: 8, fill, ...(doomed && doomedOutline(studio)) }),
    label(String(index ?? ""), { x: 7, y: 1 }, 11),
    label(text, { x, y: 0 }, SIZE, { ...BOLD, ...anchor }),
    dropped && tag("path", { d: `M7 0H${Math.round(width - 7)}`, ...outline(ink, 1.5) }),
  );
}

function interval(
  studio: Studio,
  { bound, low, high, guess }: DataStructure & { kind: "interval" },
  width: number,
) {
  const { palette } = studio;
  const title = studio.t.ui.aside.interval;
  const chipLeft = widthOf(studio, title, SIZE, 700) + 12;
  const chipWidth = widthOf(studio, `${bound} … ${bound}`, SIZE, 700) + 16;
  const left = chipLeft + chipWidth + 12;
  const xOf = (health: number) => left + ((width - left) * health) / bound;
  const bar = (from: number, to: number, fill: string) =>
    tag("rect", { x: xOf(from), y: -1, width: Math.max(2, xOf(to) - xOf(from)), height: 10, rx: 3, fill });
  const pointer = (health: number) =>
    moved(
      { x: xOf(health - 0.5), y: 0 },
      tag("path", { d: "M0-6V13", ...outline(palette.ink, 2) }),
      label(String(health), { x: 0, y: -14 }, SMALL, { ...BOLD, ...CENTRED }),
    );
  return tag(
    "g",
    {},
    label(title, { x: 3, y: 0 }, SIZE, BOLD),
    moved({ x: chipLeft, y: 0 }, chip(studio, { text: `${low} … ${high}` }, chipWidth)),
    bar(0, bound, palette.tile),
    bar(low - 1, high, palette.across),
    guess !== null && pointer(guess),
  );
}

function note({ palette }: Studio, text: string, x: number): string {
  return label(text, { x, y: 0 }, SMALL, { fill: palette.muted });
}

function doomedOutline({ palette }: Studio) {
  return outline(palette.danger, 2, "4 3");
}
