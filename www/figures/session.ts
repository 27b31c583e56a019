// One visit to the figure dialog: what has been chosen, and the GIF that is being made.

import { FIGURE_WORDS, type FigureWords } from "../locales/figures.js";
import type { Language } from "../locales/index.js";
import type { Site } from "../site/site.js";
import { leastStride, type Reel } from "./gif.js";
import { Studio } from "./studio.js";

export const FORMATS = { svg: "SVG", png: "PNG", gif: "GIF", md: "Markdown", tex: "LaTeX" };

export type Format = keyof typeof FORMATS;

export class Session {
  format: Format = "svg";
  studio: Studio;
  reel: Reel;
  /** A table shows the end of the trace, not the step on screen. */
  finished = true;
  making: { done: number; cancel(): void } | null = null;
  /** What came of the last attempt to save. */
  status = "";
  draw = () => {};

  constructor(readonly site: Site) {
    const [first, last] = site.store.bounds;
    const stride = leastStride({ first, last });
    this.reel = { first, last, stride, seconds: stride > 1 ? 0.1 : 1 };
    this.studio = new Studio(site.store, site.language, site.dark);
  }

  get words(): FigureWords {
    return FIGURE_WORDS[this.site.language];
  }

  /** Only Watch has steps to choose from. */
  get watching(): boolean {
    return this.site.store.state.mode === "watch";
  }

  update(
    change: Partial<Pick<Session, "format" | "studio" | "reel" | "finished" | "making" | "status">>,
  ): void {
    Object.assign(this, { status: "" }, change);
    this.draw();
  }

  restyle(language: Language, dark: boolean): void {
    this.update({ studio: new Studio(this.site.store, language, dark) });
  }

  fileName(...steps: number[]): string {
    const { profile, state } = this.site.store;
    const subject = this.watching ? [profile.method, ...steps] : [state.mode];
    return `${["dungeon", ...subject].join("-")}.${this.format}`;
  }
}
