// Importing this defines <dungeon-dp>. Doing so twice, or where there is no DOM, is harmless.

/// <reference path="../modules.d.ts" />

import { DungeonDpElement } from "./element.js";
import { isSupported } from "./support.js";
import { tooOldElement } from "./too-old.js";

export type { DungeonDpElement };

declare global {
  interface HTMLElementTagNameMap {
    "dungeon-dp": DungeonDpElement;
  }

  interface GlobalEventHandlersEventMap {
    /** The reader edited the dungeon; read the element's `dungeon`. */
    "dungeon-change": CustomEvent<null>;
    "dungeon-step": CustomEvent<{ step: number }>;
    "dungeon-answer": CustomEvent<{ row: number; col: number; given: number; correct: boolean }>;
    "dungeon-error": CustomEvent<{ code: string; message: string }>;
  }
}

if (globalThis.customElements && !customElements.get("dungeon-dp"))
  customElements.define("dungeon-dp", isSupported() ? DungeonDpElement : tooOldElement());
