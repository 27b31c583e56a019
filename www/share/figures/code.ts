// The listing, with the lines of the step lit.

import { type Block, gap, line, stacked } from "./block.js";
import type { Listing } from "./pictures.js";
import type { FigureStyle } from "./style.js";
import { label, tag } from "./svg.js";
import { MONO_CHARACTER } from "./text.js";

const INSET = 8;

export function paintListing({ palette, narrow }: FigureStyle, { lines }: Listing, width: number): Block {
  const [size, height, tab] = narrow ? [12, 18, 2] : [14, 21, 4];
  const columns = Math.floor((width - 2 * INSET) / (size * MONO_CHARACTER));
  const blocks = lines.flatMap(({ text, lit }) => {
    const indent = (text.replaceAll("\t", "    ").search(/\S|$/) / 4) * tab;
    const light = lit && [
      tag("rect", { class: "lit", x: -3, y: -height / 2, width, height, fill: palette["route-tint"] }),
      tag("rect", { x: -3, y: -height / 2, width: 3, height, fill: palette.route }),
    ];
    return folded(text.trim(), indent, columns).map(({ text, indent }) =>
      line(height, [light, label(text, { x: INSET - 3 + indent * size * MONO_CHARACTER, y: 0 }, size)]),
    );
  });
  const { height: total, drawing } = stacked([gap(12), ...blocks]);
  return { height: total, drawing: tag("g", { class: "code", "font-family": palette.mono }, drawing) };
}

/** A long line breaks at spaces, and its later parts hang further in. */
function folded(text: string, indent: number, columns: number) {
  const [first = "", ...words] = text.split(" ");
  const parts = [{ text: first, indent }];
  for (const word of words) {
    const last = parts.at(-1) as (typeof parts)[number];
    if (last.indent + last.text.length + 1 + word.length <= columns) last.text += ` ${word}`;
    else parts.push({ text: word, indent: Math.min(indent + 4, columns - word.length) });
  }
  return parts;
}
