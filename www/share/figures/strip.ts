// The slim row under the boards, and the legend, each along the line `y = 0`.

import { many, num } from "../../locales/format.js";
import { cellMetrics } from "../../screen/cell-text.js";
import { swatchOf } from "../../screen/paint.js";
import type { Screen, Strip, StripItem } from "../../screen/screen.js";
import { tile } from "./cells.js";
import type { FigureStyle } from "./style.js";
import { AT_END, BOLD, CENTRED, label, moved, outline, tag } from "./svg.js";
import { widthOf } from "./text.js";

const SIZE = 14;
const SMALL = 12;
const GAP = 5;
const TITLE_LINE = 28;
/** Left at each end of a row for the count of the items that do not fit. */
const COUNT_WIDTH = 48;

type StripOf<Kind> = Strip & { kind: Kind };

export function stripHeight({ narrow }: FigureStyle): number {
  return narrow ? 48 + TITLE_LINE : 48;
}

/** In a narrow figure the title, and the key if there is one, take a line of their own above. */
export function paintStrip(style: FigureStyle, strip: Strip, width: number): string {
  const left = style.narrow ? 0 : widthOf(style, strip.title, SIZE, 700) + 12;
  const titleY = style.narrow ? -TITLE_LINE : 0;
  const key = strip.kind === "items" ? strip.key : undefined;
  const keyLeft = width - (key ? widthOf(style, key, SMALL) + 20 : 0);
  const sample = { y: -7, width: 14, height: 14, rx: 4, fill: "none", ...nextOutline(style) };
  const rest =
    strip.kind === "items"
      ? items(style, strip, (style.narrow ? width : keyLeft) - left)
      : strip.kind === "interval"
        ? interval(style, strip, width - left)
        : meter(style, strip, width - left);
  return tag(
    "g",
    { class: "strip" },
    label(strip.title, { x: 3, y: titleY }, SIZE, BOLD),
    moved({ x: left, y: 0 }, rest),
    key && moved({ x: keyLeft, y: titleY }, tag("rect", sample), note(style, key, 20)),
  );
}

/** The legend's keys, in as many lines as they need. */
export function legendLines(
  style: FigureStyle,
  legend: NonNullable<Screen["legend"]>,
  numbers: boolean,
  width: number,
): string[] {
  const lines: string[][] = [];
  let x = width;
  for (const { look, text } of legend) {
    const needed = widthOf(style, text, SMALL) + 27;
    if (x + needed > width) {
      lines.push([]);
      x = 0;
    }
    const swatch = tile(swatchOf(look, numbers), cellMetrics(20), style.palette);
    lines.at(-1)?.push(moved({ x: x + 12, y: 0 }, swatch, note(style, text, 15)));
    x += needed + 13;
  }
  return lines.map((keys) => tag("g", { class: "legend" }, keys));
}

/** As many items as fit, around the current one. */
function items(style: FigureStyle, { items, before, after }: StripOf<"items">, width: number) {
  const widths = items.map((item) => widthOf(style, `${item.index ?? ""} ${item.text}`, SIZE, 700) + 16);
  const stride = Math.max(0, ...widths) + GAP;
  const allFit = before + after === 0 && items.length * stride <= width;
  const fitting = allFit
    ? items.length
    : Math.min(items.length, Math.floor((width - 2 * COUNT_WIDTH) / stride));
  const current = items.findIndex((item) => item.current);
  const centre = current < 0 ? items.length : current;
  const first = Math.max(0, Math.min(centre - Math.floor(fitting / 2), items.length - fitting));
  let x = 0;
  const placed = (drawing: string, advance: number) => {
    x += advance;
    return moved({ x: x - advance, y: 0 }, drawing);
  };
  const count = (left: number) => left > 0 && placed(note(style, `+${many(left)}`, 2), COUNT_WIDTH);
  return [
    count(before + first),
    items.slice(first, first + fitting).map((item) => placed(chip(style, item, stride - GAP), stride)),
    count(after + items.length - first - fitting),
  ];
}

function chip(style: FigureStyle, { text, index, current, next, dropped }: StripItem, width: number): string {
  const { palette } = style;
  const [fill, ink] = current ? [palette.ink, palette.surface] : [palette.tile, palette.ink];
  const [x, anchor] = index === undefined ? [width / 2, CENTRED] : [width - 8, AT_END];
  return tag(
    "g",
    { fill: ink },
    tag("rect", { y: -15, width, height: 30, rx: 8, fill, ...(next && nextOutline(style)) }),
    label(String(index ?? ""), { x: 7, y: 1 }, 11),
    label(text, { x, y: 0 }, SIZE, { ...BOLD, ...anchor }),
    dropped && tag("path", { d: `M7 0H${Math.round(width - 7)}`, ...outline(ink, 1.5) }),
  );
}

function interval(style: FigureStyle, { text, from, to, guess }: StripOf<"interval">, width: number) {
  const { palette } = style;
  const left = Math.max(widthOf(style, text, SIZE, 700) + 28, 110);
  const length = width - left;
  const pointer =
    guess &&
    moved(
      { x: left + guess.at * length, y: 0 },
      tag("path", { d: "M0-8V11", ...outline(palette.ink, 2) }),
      label(guess.text, { x: 0, y: -16 }, SMALL, { ...BOLD, ...(guess.at > 0.5 && AT_END) }),
    );
  return [
    chip(style, { text }, left - 12),
    bar(left, length, palette.tile),
    bar(left + from * length, (to - from) * length, palette.across),
    pointer,
  ];
}

function meter(style: FigureStyle, { value, most }: StripOf<"meter">, width: number) {
  const { palette } = style;
  const length = width - widthOf(style, num(-most), SIZE, 700) - 10;
  return [
    bar(0, length, palette.tile),
    value > 0 && bar(0, (value / most) * length, palette["potion-art"]),
    label(num(value), { x: length + 8, y: 0 }, SIZE, BOLD),
  ];
}

function bar(x: number, length: number, fill: string): string {
  return tag("rect", { x, y: -5, width: Math.max(2, length), height: 10, rx: 4, fill });
}

function note({ palette }: FigureStyle, text: string, x: number): string {
  return label(text, { x, y: 0 }, SMALL, { fill: palette.muted });
}

function nextOutline({ palette }: FigureStyle) {
  return outline(palette.danger, 2, "4 3");
}
