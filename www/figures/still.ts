// What a figure shows. The modes decide it, so a figure never shows more than the page does.

import { compare } from "../element/modes/compare.js";
import { predict } from "../element/modes/predict.js";
import { walk } from "../element/modes/walk.js";
import { watch } from "../element/modes/watch.js";
import type { Board } from "../element/view.js";
import type { DataStructure } from "../engine/internal.js";
import type { Narration } from "../model/narration.js";
import type { Studio } from "./studio.js";

export interface Still {
  boards: Board[];
  narration: Narration;
  aside?: DataStructure | null;
  /** The method and the step, in small print. */
  footer?: [method: string, progress: string];
}

/** A step of the method's trace. */
export function stillAt(studio: Studio, step: number): Still {
  const { store, t } = studio;
  const { boards, narration } = watch(studio, step);
  return {
    boards,
    narration,
    aside: store.traced.frame(step).structure,
    footer: [t.methods[store.profile.method].name, t.ui.controls.progress(step, store.length)],
  };
}

/** What is on screen, in any mode. */
export function stillNow(studio: Studio): Still {
  const { mode } = studio.store.state;
  if (mode === "watch") return stillAt(studio, studio.store.step);
  const { boards, narration } = { predict, walk, compare }[mode](studio);
  return { boards, narration };
}
