import type { FlatGrid, Method } from "../../engine/internal.js";
import { CHECK_WORDS, type CheckWords } from "../../locales/check.js";
import { replaceDungeon } from "../../model/editing.js";
import { turnTo } from "../../model/playback.js";
import type { Site } from "../site.js";

/** What the tab's panels share. */
export class Context {
  #frame: number | undefined;

  constructor(
    readonly site: Site,
    readonly draw: () => void,
  ) {}

  get words(): CheckWords {
    return CHECK_WORDS[this.site.language];
  }

  /** For changes that come faster than the screen shows them. */
  drawSoon(): void {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = undefined;
      this.draw();
    });
  }

  /** Draws, and brings the result into view: on a phone it is below the fold. */
  async reveal(): Promise<void> {
    this.draw();
    const outcome = document.querySelector(".check .outcome");
    await outcome?.querySelector("dungeon-dp")?.ready;
    outcome?.scrollIntoView({ block: "nearest" });
  }

  /** Leaves the tab for the playground, where Undo brings back the dungeon from before. */
  open(grid: FlatGrid, choice: { mode: "watch" | "compare"; method: Method; step?: number }): void {
    const { site } = this;
    replaceDungeon(site.store, () => grid);
    turnTo(site.store, choice);
    site.showCheck(false);
    site.element.shadowRoot?.querySelector<HTMLElement>(".cards")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}
