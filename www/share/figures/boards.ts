// The SVG painter of a screen's boards. It always shows the whole dungeon.

import { type AxisNumber, type DrawnBoard, drawBoard } from "../../screen/draw-board.js";
import {
  BOARD_GAP,
  CAPTION,
  ILLUSTRATED,
  type Layout,
  layOut,
  type Point,
  type Size,
  WHOLE_DUNGEON,
} from "../../screen/layout.js";
import { rangeOf } from "../../screen/range.js";
import type { Board } from "../../screen/screen.js";
import { cells, sprite } from "./cells.js";
import { heatKey, heatMap } from "./heat.js";
import type { FigureStyle } from "./style.js";
import { AT_END, BOLD, CENTRED, escaped, label, moved, tag } from "./svg.js";
import { widthOf } from "./text.js";

const TITLE_SIZE = 14;
const NOTE_SIZE = 13;
const AXIS_SIZE = 11;
const HEAT_KEY_WIDTH = 170;

export function layoutOf({ spaces, narrow }: FigureStyle, boards: readonly Board[]): Layout {
  // Stacked boards each have the whole space, and the one with the longest numbers decides for all.
  const longest = boards.reduce((a, b) => (rangeOf(b).digits > rangeOf(a).digits ? b : a));
  const layouts = spaces.map((space) => layOut(space, narrow ? [longest] : boards, WHOLE_DUNGEON));
  return (
    layouts.find(({ numbers, scale }) => numbers && scale >= ILLUSTRATED) ??
    layouts.findLast(({ numbers }) => numbers) ??
    (layouts[0] as Layout)
  );
}

export function paintBoards(
  style: FigureStyle,
  boards: readonly Board[],
  layout: Layout,
): Size & { drawing: string[] } {
  const { abreast, gutter } = layout;
  const drawn = boards.map((board) => {
    const whole = drawBoard({ ...board, note: board.lookNote ?? board.note }, layout);
    const cramped = style.narrow && gutter + captionWidth(style, whole) > style.spaces[0].width;
    return cramped ? { ...whole, board: { ...board, note: "" } } : whole;
  });
  const column =
    gutter + Math.max(...drawn.flatMap((board) => [board.width, captionWidth(style, board)])) + BOARD_GAP;
  const line = CAPTION + Math.max(...drawn.map(({ height }) => height)) + BOARD_GAP;
  return {
    width: abreast * column - BOARD_GAP,
    height: Math.ceil(boards.length / abreast) * line - BOARD_GAP,
    drawing: drawn.map((board, index) =>
      moved(
        { x: (index % abreast) * column + gutter, y: Math.floor(index / abreast) * line },
        tag(
          "g",
          { class: `board ${board.board.id}` },
          caption(style, board),
          moved({ x: 0, y: CAPTION }, sheet(style, board)),
        ),
      ),
    ),
  };
}

function captionWidth(style: FigureStyle, { board: { title, note = "" }, key }: DrawnBoard): number {
  return (
    widthOf(style, title, TITLE_SIZE, 700) + 8 + (key ? HEAT_KEY_WIDTH : widthOf(style, note, NOTE_SIZE))
  );
}

function caption(style: FigureStyle, { board: { title, note }, key }: DrawnBoard) {
  const noted =
    !key &&
    note &&
    tag("tspan", { fill: style.palette.muted, "font-size": NOTE_SIZE, dx: 4 }, escaped(` ${note}`));
  return [
    tag(
      "text",
      { class: "caption", x: 2, y: 13, "font-size": TITLE_SIZE },
      tag("tspan", BOLD, escaped(title)),
      noted,
    ),
    key && heatKey(style, key, { x: widthOf(style, title, TITLE_SIZE, 700) + 8, y: 8 }),
  ];
}

function sheet(style: FigureStyle, board: DrawnBoard) {
  const { palette } = style;
  const axis = (numbers: AxisNumber[], place: (offset: number) => Point, anchor: typeof AT_END) =>
    tag(
      "g",
      { class: "axis", fill: palette.muted, "font-family": palette.mono, ...anchor },
      numbers.map(({ index, offset, current }) =>
        label(String(index), place(offset), AXIS_SIZE, current ? { fill: palette.ink, ...BOLD } : {}),
      ),
    );
  return [
    board.layout.numbers ? cells(board, palette) : heatMap(style, board),
    axis(board.rowNumbers, (y) => ({ x: -3, y }), AT_END),
    axis(board.colNumbers, (x) => ({ x, y: -6 }), CENTRED),
    board.sprites.map((each) => sprite(each, palette)),
  ];
}
