// A view that is never on screen. The modes describe their boards to it, in the figure's language and theme.

import { render } from "lit/html.js";
import { CLEAN_SCRATCH, type View } from "../element/view.js";
import { type Language, MESSAGES, type Messages } from "../locales/index.js";
import type { Store } from "../model/store.js";
import { type Palette, readPalette } from "./palette.js";

export class Studio implements View {
  readonly t: Messages;
  readonly palette: Palette;
  readonly root = document.createElement("div").attachShadow({ mode: "open" });
  /** Two boards of three rooms each, at their largest. */
  readonly space = { width: 712, height: 348 };
  readonly scratch = CLEAN_SCRATCH;
  readonly #effects: (() => void)[] = [];

  constructor(
    readonly store: Store,
    readonly language: Language,
    readonly dark: boolean,
  ) {
    this.t = MESSAGES[language];
    this.palette = readPalette(dark);
  }

  /** Renders one of the element's templates, so that what it says or paints can be read off. */
  develop(template: unknown): ShadowRoot {
    render(template, this.root);
    for (const effect of this.#effects.splice(0)) effect();
    return this.root;
  }

  afterDraw(effect: () => void): void {
    this.#effects.push(effect);
  }

  jot(): void {}

  focus(): void {}
}
