// One visit to the figure dialog: what has been chosen, and the GIF that is being made.

import each from "each-language:figures";
import type { figures } from "../locales/en/figures.js";
import type { Language } from "../locales/languages.js";
import { MESSAGES } from "../locales/messages.js";
import { Translations } from "../locales/translations.js";
import { boundsOf, methodOf } from "../model/selectors.js";
import type { State } from "../model/state.js";
import type { Shade } from "../screen/palette.js";
import type { Site } from "../site/site.js";
import { type FrameRange, leastStride } from "./gif.js";
import { type FigureStyle, figureStyle } from "./style.js";

export const FIGURE_WORDS = new Translations<typeof figures>(each);
export const FORMATS = { svg: "SVG", png: "PNG", gif: "GIF", md: "Markdown", tex: "LaTeX" };

export type Format = keyof typeof FORMATS;

export class Choices {
  format: Format = "svg";
  style: FigureStyle;
  range: FrameRange;
  /** A table shows the end of the trace, not the step on screen. */
  finished = true;
  making: { done: number; cancel(): void } | null = null;
  /** What came of the last attempt to save. */
  status = "";
  draw = () => {};

  constructor(readonly site: Site) {
    const [first, last] = boundsOf(this.state);
    const stride = leastStride({ first, last });
    this.range = { first, last, stride, seconds: stride > 1 ? 0.1 : 1 };
    this.style = figureStyle(site.language, site.shade);
  }

  get state(): State {
    return this.site.store.state;
  }

  get words() {
    return FIGURE_WORDS.get(this.site.language);
  }

  /** Only Watch has steps to choose from. */
  get watching(): boolean {
    return this.state.mode === "watch";
  }

  update(
    change: Partial<Pick<Choices, "format" | "style" | "range" | "finished" | "making" | "status">>,
  ): void {
    Object.assign(this, { status: "" }, change);
    this.draw();
  }

  async restyle(language: Language, shade: Shade): Promise<void> {
    if (await this.site.load(MESSAGES.load(language))) this.update({ style: figureStyle(language, shade) });
  }

  fileName(...steps: number[]): string {
    const subject = this.watching ? [methodOf(this.state).method, ...steps] : [this.state.mode];
    return `${["dungeon", ...subject].join("-")}.${this.format}`;
  }
}
