import { DEBUG_WORDS, type DebugWords } from "../locales/debug.js";
import type { Locale } from "../locales/locales.js";
import type { Messages } from "../locales/messages.js";
import { breakMethod } from "../model/compare.js";
import type { Dungeon } from "../model/dungeon.js";
import { replaceDungeon } from "../model/editing.js";
import { switchTo } from "../model/navigation.js";
import { allMethods, traceOf } from "../model/selectors.js";
import type { Site } from "../site/site.js";
import { copied, type FlatGrid, type Method } from "../wasm/internal.js";

/** What the tab's panels share. */
export class Context {
  #frame: number | undefined;

  constructor(
    private readonly site: Site,
    readonly draw: () => void,
  ) {}

  get language(): Locale {
    return this.site.locale;
  }

  get words(): DebugWords {
    return DEBUG_WORDS.get(this.language);
  }

  get t(): Messages {
    return this.site.t;
  }

  /** The playground's dungeon. */
  get dungeon(): Dungeon {
    return this.site.store.state.dungeon;
  }

  /** Counts changes of that dungeon. */
  get revision(): number {
    return this.site.store.state.revision;
  }

  methodNamed(name: string): Method | undefined {
    return allMethods().find(({ method }) => method === name)?.method;
  }

  compare(grid: FlatGrid, method: Method): void {
    this.open(grid, { mode: "compare", method });
    // The student's code may break ties the other way, so that ours gets this very dungeon right.
    const { site } = this;
    if (traceOf(site.store.state).loss) return;
    breakMethod(site.store);
    site.notify({ say: () => site.words.otherDungeon(site.t.methods[method].name) });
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

  /** Leaves the tab for the playground, where the dungeon is a visit. */
  open(grid: FlatGrid, choice: { mode: "watch" | "compare"; method: Method; step?: number }): void {
    const { site } = this;
    // The result keeps its own, whatever the student then edits.
    replaceDungeon(site.store, copied(grid));
    switchTo(site.store, choice);
    site.showDebug(false);
    site.element.shadowRoot?.querySelector<HTMLElement>(".cards")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}
