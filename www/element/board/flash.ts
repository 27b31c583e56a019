// After an edit, the cells whose need changed flash, which shows how far a room's influence reaches.

import type { Cell } from "../../engine/internal.js";
import type { Drawn } from "./context.js";

const FLASH_MS = 1100;

const seen = new WeakMap<object, { revision: number; shape: string; needs: Cell[] }>();

export function flashChanges({ view, board, layout }: Drawn): void {
  if (board.layer.kind !== "trace") return;
  const { scene, state } = view.store;
  const shape = JSON.stringify([layout.area, scene.rows, scene.cols]);
  const before = seen.get(view);
  if (before?.revision === state.revision && before.shape === shape) return;
  const needs = scene.cells({ kind: "needs", amount: 0 }, layout.area);
  seen.set(view, { revision: state.revision, shape, needs });
  if (before?.shape !== shape) return;
  view.afterDraw(() => {
    for (const [index, cell] of view.root.querySelectorAll(`[data-board=${board.id}] .cell`).entries()) {
      if (needs[index]?.value === before.needs[index]?.value) continue;
      const glow = { boxShadow: "inset 0 0 0 4px #e0a100, inset 0 0 0 60px #ffd24d99" };
      cell.animate(
        [
          { ...glow, offset: 0 },
          { ...glow, offset: 0.3 },
        ],
        FLASH_MS,
      );
    }
  });
}
