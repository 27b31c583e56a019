// The boards with their captions, side by side or stacked, always showing the whole dungeon.

import type { Board } from "../element/view.js";
import { signed } from "../locales/format.js";
import { type Layout, layOut } from "../model/layout.js";
import { WHOLE_DUNGEON } from "../model/state.js";
import type { Size } from "./canvas.js";
import { cells, ROOMY } from "./cells.js";
import { heat, heatLegend } from "./heat.js";
import { alarm, arrows, people } from "./marks.js";
import type { Studio } from "./studio.js";
import { BOLD, escaped, moved, tag } from "./svg.js";

/** A figure grows to this size for the sake of its numbers. */
const LARGE: Size = { width: 1216, height: 720 };
/** A board has at least this width for its caption. */
const NARROWEST = 348;
const CAPTION = 32;
const GAP = 24;

function layoutOf({ store, space }: Studio, boards: Board[]): Layout {
  const spans = boards.map((board) => store.span(board.extremes ?? board.layer));
  const digits = Math.max(...spans.flatMap(({ low, high }) => [signed(low).length, String(high).length]));
  const within = (size: Size) =>
    layOut(
      { ...size, boards: boards.length, digits },
      store.scene.rows,
      store.scene.cols,
      WHOLE_DUNGEON,
      null,
    );
  const [usual, large] = [within(space), within(LARGE)];
  return (usual.numbers && usual.scale >= ROOMY) || !large.numbers ? usual : large;
}

export function drawBoards(studio: Studio, boards: Board[]): Size & { drawing: string[] } {
  const layout = layoutOf(studio, boards);
  const [width, height] = [Math.max(NARROWEST, layout.width), CAPTION + layout.height];
  const stride = layout.stacked ? { x: 0, y: height + GAP / 2 } : { x: width + GAP, y: 0 };
  const last = boards.length - 1;
  return {
    width: width + last * stride.x,
    height: height + last * stride.y,
    drawing: boards.map((board, index) =>
      moved(
        { x: index * stride.x, y: index * stride.y },
        caption(studio, board, layout),
        !layout.numbers && heatLegend(studio, board, layout, { x: width, y: 13 }),
        moved({ x: 0, y: CAPTION }, sheet(studio, board, layout)),
      ),
    ),
  };
}

function caption({ t, palette }: Studio, { title, note }: Board, { numbers }: Layout): string {
  // Nothing in a picture can be clicked.
  const noted = numbers && note && note !== t.ui.board.editable;
  return tag(
    "text",
    { x: 3, y: 18, "font-size": 14, "xml:space": "preserve" },
    tag("tspan", BOLD, escaped(title)),
    noted && tag("tspan", { fill: palette.muted, "font-size": 13 }, escaped(` · ${note}`)),
  );
}

function sheet(studio: Studio, board: Board, layout: Layout) {
  const { palette } = studio;
  const rooms = layout.numbers
    ? [
        cells(studio, board, layout),
        arrows(board, layout, palette),
        board.alarm && alarm(board.alarm, layout, palette),
      ]
    : heat(studio, board, layout);
  return [rooms, people(board, layout, palette)];
}
