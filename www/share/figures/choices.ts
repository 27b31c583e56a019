// One visit to the figure dialog: what has been chosen, and the GIF that is being made.

import each from "each-locale:figures";
import type { figures } from "../../locales/en/figures.js";
import type { Locale } from "../../locales/locales.js";
import { MESSAGES } from "../../locales/messages.js";
import { Translations } from "../../locales/translations.js";
import { boundsOf, methodOf } from "../../model/selectors.js";
import type { Panel, State } from "../../model/state.js";
import { filledPanels, usablePanels } from "../../site/panel-choices.js";
import type { Site } from "../../site/site.js";
import { type FrameRange, leastStride } from "./gif.js";
import { type Picture, pictureOf, USUAL_PANELS } from "./pictures.js";
import { type FigureStyle, figureStyle } from "./style.js";

export const FIGURE_WORDS = new Translations<typeof figures>(each);
export const FORMATS = { svg: "SVG", png: "PNG", gif: "GIF", md: "Markdown", tex: "LaTeX" };

export type Format = keyof typeof FORMATS;

export class Choices {
  format: Format = "svg";
  style: FigureStyle;
  range: FrameRange;
  panels: readonly Panel[] = USUAL_PANELS;
  /** A table shows the end of the trace, not the step on screen. */
  finished = false;
  making: { done: number; cancel(): void } | null = null;
  /** What came of the last attempt to save. */
  status = "";
  draw = () => {};
  #localeBesideLatex: Locale = "en";

  constructor(readonly site: Site) {
    const [first, last] = boundsOf(this.state);
    const stride = leastStride({ first, last });
    this.range = { first, last, stride, seconds: null };
    this.style = figureStyle(site.locale, site.shade);
  }

  get state(): State {
    return this.site.store.state;
  }

  get words() {
    return FIGURE_WORDS.get(this.site.locale);
  }

  /** Only Watch has steps to choose from. */
  get watching(): boolean {
    return this.state.mode === "watch";
  }

  /** A table can hold only the boards. */
  get offeredPanels(): Panel[] {
    const text = this.format === "md" || this.format === "tex";
    const drawn = filledPanels(this.state, this.style.t).filter(
      (panel) => panel !== "toolbar" && panel !== "controls",
    );
    return text ? ["dungeon", "table"] : drawn;
  }

  get shownPanels(): Panel[] {
    return usablePanels(this.panels, this.offeredPanels) ?? this.offeredPanels;
  }

  picture(step?: number): Picture {
    return pictureOf(this.state, this.style.t, step, this.shownPanels);
  }

  update(
    change: Partial<
      Pick<Choices, "format" | "style" | "range" | "panels" | "finished" | "making" | "status">
    >,
  ): void {
    Object.assign(this, { status: "" }, change);
    this.draw();
  }

  /** LaTeX starts in English, since it cannot set Chinese without a package. */
  async chooseFormat(format: Format): Promise<void> {
    const wasLatex = this.format === "tex";
    if (format === "tex") this.#localeBesideLatex = this.style.locale;
    if (wasLatex || format === "tex")
      await this.restyle({ locale: wasLatex ? this.#localeBesideLatex : "en" });
    this.update({ format });
  }

  async restyle(change: Partial<Pick<FigureStyle, "locale" | "shade" | "narrow">>): Promise<void> {
    const { locale } = { ...this.style, ...change };
    if (!(await this.site.load(Promise.all([MESSAGES.load(locale), FIGURE_WORDS.load(locale)])))) return;
    const { shade, narrow } = { ...this.style, ...change };
    this.update({ style: figureStyle(locale, shade, narrow) });
  }

  fileName(...steps: number[]): string {
    const subject = this.watching ? [methodOf(this.state).method, ...steps] : [this.state.mode];
    return `${["dungeon", ...subject].join("-")}.${this.format}`;
  }
}
