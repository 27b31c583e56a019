// What every template is given.

import type { Messages } from "../locales/messages.js";
import type { TextReading } from "../model/host.js";
import type { Store } from "../model/store.js";
import type { Size } from "../screen/layout.js";
import type { Shade } from "../screen/palette.js";
import type { Format, Problem } from "../wasm/internal.js";

/** What is half done on screen, and of no concern to the model. */
export interface UiState {
  dialog: "size" | "random" | "paste" | "copy" | null;
  /** Why the dialog refused what it was given. */
  refusal: Problem | "fileTooLarge" | "unreadableFile" | null;
  /** The paste dialog's text, which outlives the dialog, and what came of reading it. */
  pasted: { text: string; reading?: TextReading };
  format: Format;
}

export const INITIAL_UI: UiState = {
  dialog: null,
  refusal: null,
  pasted: { text: "" },
  format: "json",
};

export interface View {
  readonly store: Store;
  readonly t: Messages;
  readonly shade: Shade;
  readonly root: ShadowRoot;
  readonly ui: Readonly<UiState>;
  /** The width that the boards have, and the height that they may take. */
  readonly space: Size;
  setUi(change: Partial<UiState>): void;
  /** Runs once the template that is being built is on the page. */
  afterDraw(effect: () => void): void;
  /** Draws at once, so that the next key already goes to the element found. */
  focus(selector: string): void;
}

/** A mode's buttons and keys. */
export interface Controls {
  buttons(view: View): unknown;
  /** Acts on a key that no control wanted, and says whether it did. */
  onKey?(view: View, event: KeyboardEvent): boolean;
}
