// The boards side by side or stacked, sharing one layout so that they move together.

import { html, nothing } from "lit/html.js";
import type { Span } from "../../engine/internal.js";
import { signed } from "../../locales/format.js";
import { ILLUSTRATED, layOut } from "../../model/layout.js";
import { type Board, type Screen, shows, type View } from "../view.js";
import { classes, vars } from "../widgets.js";
import { cameraBar } from "./camera-bar.js";
import { cells } from "./cells.js";
import type { Drawn } from "./context.js";
import { editBar, roomComplaint } from "./editor.js";
import { onClick, onLeave, onPointerDown, onPointerMove, onWheel } from "./gestures.js";
import { heatMap, legend } from "./heat.js";
import { onBoardKey } from "./keys.js";
import { overlay } from "./overlay.js";

const STRIP_HEIGHT = 46;

export function stage(view: View, screen: Screen) {
  const { store, space } = view;
  const boards = screen.boards.filter(({ panel }) => shows(view, panel));
  if (boards.length === 0) return nothing;
  const spanOf = (board: Board) => store.span(board.extremes ?? board.layer);
  const digits = Math.max(...boards.map((board) => longest(spanOf(board))));
  const { rows, cols } = store.scene;
  const camera = {
    ...store.state.camera,
    scale: store.state.camera.scale ?? (screen.close ? ILLUSTRATED + 8 : 0),
  };
  const arrange = (strips: number) => {
    const height = Math.max(120, space.height - strips * STRIP_HEIGHT);
    const room = { width: space.width, height, boards: boards.length, digits };
    return layOut(room, rows, cols, camera, screen.current ?? null);
  };
  const strips = screen.strip ? 1 : 0;
  const layout = arrange(strips).zoomable ? arrange(strips + 1) : arrange(strips);
  return html`
    <div class=${classes("boards", layout.stacked && "stacked")}
      ${vars({ room: `${layout.scale}px`, "box-width": `${layout.box.width}px`, "box-height": `${layout.box.height}px` })}>
      ${boards.map((board) => boardView({ view, board, layout }, spanOf(board)))}
    </div>
    ${layout.zoomable ? cameraBar(view, layout, boards[0] as Board) : nothing}
    ${screen.strip ? html`<div class="strip">${screen.strip}</div>` : nothing}`;
}

function longest({ low, high }: Span): number {
  return Math.max(signed(low).length, String(high).length);
}

function boardView(drawn: Drawn, span: Span) {
  const { view, board, layout } = drawn;
  const { scene } = view.store;
  const { board: words, camera } = view.t.ui;
  const on =
    <E extends Event>(handler: (drawn: Drawn, event: E) => void) =>
    (event: E) =>
      handler(drawn, event);
  const keys = [board.editable && words.editKeys, layout.zoomable && camera.keys].filter(Boolean).join(" ");
  const look = classes("viewport", layout.zoomable && "zoomable", layout.scale > layout.fit && "zoomed");
  return html`
    <div class=${classes("board", board.wrongRoute && "wrong-route")} part="board" data-board=${board.id}>
      <div class="caption">
        <span class="title"><b>${board.title}</b>${board.note ? html` <span class="note">${board.note}</span>` : nothing}</span>
        ${layout.numbers ? editBar(drawn) : board.layer.kind === "reach" ? nothing : legend(drawn, span)}
      </div>
      <div class=${look} @pointerdown=${on(onPointerDown)} @pointermove=${on(onPointerMove)} @pointerleave=${on(onLeave)}
        @click=${on(onClick)} @wheel=${layout.zoomable ? { handleEvent: on(onWheel), passive: false } : nothing}>
        <div class=${classes("sheet", !layout.numbers && "heat", layout.scale < ILLUSTRATED && "small", layout.digits > 4 && "crowded")}
          ${vars({ width: `${layout.width}px`, height: `${layout.height}px`, digits: Math.max(2, longest(span)) })}>
          ${layout.numbers ? nothing : heatMap(drawn, span)}
          <div role="grid" aria-label=${board.title} aria-description=${keys || nothing} aria-readonly=${!board.editable}
            aria-rowcount=${scene.rows} aria-colcount=${scene.cols} @keydown=${on(onBoardKey)}>${cells(drawn)}</div>
          ${overlay(drawn)}${roomComplaint(drawn)}
        </div>
      </div>
    </div>`;
}
