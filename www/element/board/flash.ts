// After an edit, the cells whose need changed flash, which shows how far a room's influence reaches.

import type { Cell, CellSource } from "../../screen/screen.js";
import type { View } from "../view.js";
import type { BoardView } from "./context.js";

const FLASH_MS = 1100;
const GLOW = "inset 0 0 0 4px #e0a100, inset 0 0 0 60px #ffd24d99";

const lastSeen = new WeakMap<View, { source: CellSource; shape: string; cells: Cell[] }>();

export function flashChanges({ view, board, layout }: BoardView): void {
  const source = board.flashes;
  if (!source || !layout.numbers) return;
  const shape = JSON.stringify([layout.area, layout.grid]);
  const before = lastSeen.get(view);
  if (before?.source === source && before.shape === shape) return;
  const cells = source.cells(layout.area);
  lastSeen.set(view, { source, shape, cells });
  if (before?.shape !== shape) return;
  view.afterDraw(() => {
    const glow = [0, 0.3].map((offset) => ({ boxShadow: GLOW, offset }));
    for (const [index, cell] of view.root.querySelectorAll(`[data-board=${board.id}] .cell`).entries())
      if (cells[index]?.value !== before.cells[index]?.value) cell.animate(glow, FLASH_MS);
  });
}
