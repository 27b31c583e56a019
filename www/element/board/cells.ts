// The rooms in view, as a real grid. A heat map keeps the one cell that the keyboard is on.

import { html, nothing } from "lit/html.js";
import type { Cell, Position, Source } from "../../engine/internal.js";
import { num, pair, signed } from "../../locales/format.js";
import { neighbourTone, roomTone } from "../../model/formula.js";
import { ILLUSTRATED, pixelOf } from "../../model/layout.js";
import { samePlace } from "../../model/state.js";
import { CAST, picture } from "../art.js";
import { classes, vars } from "../widgets.js";
import { cursorOf, type Drawn } from "./context.js";
import { roomInput } from "./editor.js";
import { flashChanges } from "./flash.js";

/** Pixels that a cell needs for each line of pairs. */
const PAIR_LINE = 20;

export function cells(drawn: Drawn) {
  const { view, board, layout } = drawn;
  const cursor = cursorOf(drawn);
  const area = layout.numbers ? layout.area : { ...cursor, rows: 1, cols: 1 };
  const values = view.store.traced.cells(board.layer, area);
  const shades = board.shade && view.store.scene.cells(board.shade, area);
  if (layout.numbers) flashChanges(drawn);
  const { x, y } = pixelOf(layout, cursor);
  return Array.from({ length: area.rows }, (_, down) => {
    const line = values.slice(down * area.cols, (down + 1) * area.cols).map((cell, across) => {
      const at = { row: area.row + down, col: area.col + across };
      return cellView(
        drawn,
        cell,
        at,
        samePlace(at, cursor),
        shades?.[down * area.cols + across]?.look === "dead",
      );
    });
    return html`<div role="row" aria-rowindex=${area.row + down + 1} ${vars(layout.numbers ? {} : { x: `${x}px`, y: `${y}px` })}>${line}</div>`;
  });
}

function cellView(drawn: Drawn, cell: Cell, at: Position, isCursor: boolean, dimmed: boolean) {
  const { view, board, layout } = drawn;
  const isRoom = board.layer.kind === "rooms";
  const onRoute = samePlace(board.route?.[at.row + at.col], at);
  const source = board.sources?.find((source) => samePlace(source.at, at));
  const look = classes(
    "cell",
    isRoom ? `room ${roomTone(cell.value ?? 0)}` : cell.look,
    samePlace(board.current, at) && "current",
    source && board.current && `source ${neighbourTone(at, board.current)}`,
    source?.won && "won",
    onRoute && "on-route",
    samePlace(board.alarm, at) && "alarm",
    dimmed && "dimmed",
    (board.editable || board.choose) && "active",
  );
  const label = labelOf(drawn, cell, at, onRoute, source);
  const typable = isCursor && board.editable && layout.numbers;
  const inspect = (inspected: Position | null) => () => view.store.update({ inspected });
  const inspects = isCursor && board.inspectable;
  return html`<div role="gridcell" class=${look} part=${isRoom ? "room" : "cell"} aria-label=${label} aria-colindex=${at.col + 1}
    data-row=${at.row} data-col=${at.col} tabindex=${typable ? nothing : isCursor ? 0 : -1}
    @focus=${inspects ? inspect(at) : nothing} @blur=${inspects ? inspect(null) : nothing}
    >${isRoom ? roomContent(cell.value ?? 0, layout.scale) : cellContent(cell, layout.scale)}${typable ? roomInput(drawn, at, label) : nothing}</div>`;
}

/** Everything that the cell shows by colour, border or badge is in its name too. */
function labelOf(
  { view, board }: Drawn,
  cell: Cell,
  at: Position,
  onRoute: boolean,
  source?: Source,
): string {
  const words = view.t.ui.board;
  const { rows, cols } = view.store.scene;
  const isRoom = board.layer.kind === "rooms";
  const parts = [
    isRoom ? words.room(at, cell.value ?? 0) : words.cell(cell, at),
    samePlace(board.knight, at) && words.knight,
    isRoom && at.row === rows - 1 && at.col === cols - 1 && words.princess,
    onRoute && words.onRoute,
    samePlace(board.current, at) && words.current,
    source && (source.won ? words.chosen : words.read),
    samePlace(board.alarm, at) && words.marked,
  ];
  return parts.filter(Boolean).join(words.comma);
}

function roomContent(value: number, scale: number) {
  const tone = roomTone(value);
  return [
    scale >= ILLUSTRATED && tone !== "empty" ? picture(CAST[tone], "creature") : nothing,
    signed(value),
  ];
}

function cellContent({ look, value, count, pairs }: Cell, scale: number) {
  if (pairs.length > 0 && scale >= ILLUSTRATED) {
    const lines = Math.floor(scale / PAIR_LINE);
    const shown = pairs.slice(0, count > lines ? lines - 1 : lines);
    const more =
      count > shown.length ? html`<span class="pair" data-more=${count - shown.length}></span>` : nothing;
    return html`${shown.map((kept) => html`<span class="pair">${pair(kept)}</span>`)}${more}`;
  }
  if (pairs[0] && count === 1) return html`${pairs[0].need} <small>${num(pairs[0].total)}</small>`;
  const text = value !== null ? num(value) : look === "pending" ? "?" : look === "dead" ? "✕" : "";
  return count > 1 ? html`${text}<span class="count" data-count=${count}></span>` : text;
}
