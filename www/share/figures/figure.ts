// A screen as a standalone SVG: the chosen panels, one above the other.

import { type Block, gap, line, stacked } from "./block.js";
import { layoutOf, paintBoards } from "./boards.js";
import { paintChart } from "./chart.js";
import { paintListing } from "./code.js";
import { paintExplanation, paintFooter } from "./explanation.js";
import type { Picture } from "./pictures.js";
import { legendLines, paintStrip, stripHeight } from "./strip.js";
import type { FigureStyle } from "./style.js";
import { escaped, moved, tag } from "./svg.js";

/** Without a listing or two boards, the words need no more width than this. */
const LEAST_WIDTH_OF_WORDS = 460;
const NOTHING = gap(0);

/** The height that each part is given, so that the frames of an animation are one size and hold still. */
export type Allowance = number[];

export function allowanceFor(style: FigureStyle, pictures: readonly Picture[]): Allowance {
  const { width, numbers } = boardsOf(style, pictures[0] as Picture);
  const heights = pictures.map((picture) =>
    partsOf(style, picture, width, numbers).map(({ height }) => height),
  );
  return heights.reduce((most, next) => most.map((height, index) => Math.max(height, next[index] ?? 0)));
}

export function paintFigure(
  style: FigureStyle,
  picture: Picture,
  { allowance, title }: { allowance?: Allowance; title?: string } = {},
): string {
  const { palette } = style;
  const boards = boardsOf(style, picture);
  const parts = partsOf(style, picture, boards.width, boards.numbers);
  const all = stacked([
    boards,
    ...parts.map((part, index) => ({ ...part, height: allowance?.[index] ?? part.height })),
  ]);
  const margin = style.narrow ? 12 : 22;
  const [width, height] = [boards.width + 2 * margin, Math.ceil(all.height) + 2 * margin];
  return tag(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      "xmlns:xlink": "http://www.w3.org/1999/xlink",
      "xml:lang": style.locale,
      role: "img",
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      fill: palette.ink,
      "font-family": palette.font,
      "stroke-linejoin": "round",
    },
    title && tag("title", {}, escaped(title)),
    tag("rect", { width, height, fill: palette.surface }),
    moved({ x: margin, y: margin - 3 }, all.drawing),
  );
}

/** The boards, with the width of the whole figure. They are all that can make it wider than its space. */
function boardsOf(style: FigureStyle, { boards, panels, listing }: Picture) {
  const space = style.spaces[0].width;
  const alone = panels.every((panel) => panel === "dungeon");
  const least = alone ? 0 : listing || boards.length > 1 ? space : Math.min(space, LEAST_WIDTH_OF_WORDS);
  if (boards.length === 0) return { ...NOTHING, width: least, numbers: true };
  const layout = layoutOf(style, boards);
  const painted = paintBoards(style, boards, layout);
  return { ...painted, width: Math.ceil(Math.max(least, painted.width)), numbers: layout.numbers };
}

/** What stands under the boards. A part that is absent has no height. */
function partsOf(style: FigureStyle, picture: Picture, width: number, numbers: boolean): Block[] {
  const { strip, legend = [], panels, listing, chart, footer } = picture;
  const height = stripHeight(style);
  return [
    strip ? { height, drawing: moved({ x: 0, y: height - 18 }, paintStrip(style, strip, width)) } : NOTHING,
    stacked(legendLines(style, legend, numbers, width).map((keys) => line(28, keys))),
    panels.includes("explanation") ? paintExplanation(style, picture, width) : NOTHING,
    listing ? paintListing(style, listing, width) : NOTHING,
    chart ? paintChart(style, chart, width) : NOTHING,
    footer ? paintFooter(style, footer, width) : NOTHING,
  ];
}
