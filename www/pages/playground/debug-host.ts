// The playground as Debug's host. Neither is fetched until the tab is first opened.

import styles from "../../debug/debug.css";
import type { DebugHost } from "../../debug/host.js";
import { createDebug } from "../../debug/view.js";
import { DEBUG_WORDS } from "../../locales/debug.js";
import { breakMethod } from "../../model/compare.js";
import { replaceDungeon } from "../../model/editing.js";
import type { CodeLanguage } from "../../model/listings.js";
import { switchTo } from "../../model/navigation.js";
import { traceOf } from "../../model/selectors.js";
import { LANGUAGE_IDS, LANGUAGES } from "../../runner/languages/index.js";
import { adoptStyles } from "../../site/adopt-styles.js";
import type { Site } from "../../site/site.js";
import { copied, type FlatGrid } from "../../wasm/internal.js";

export interface DebugTab {
  /** Its node is always the same, so a run outlives a visit to Watch. */
  draw(): Node;
  /** Opens one of Watch's listings in the editor, and runs it. */
  run(listing: { language: CodeLanguage; code: string }): void;
}

export async function createTab(site: Site): Promise<DebugTab> {
  const root = document.createElement("div");
  const [view] = await Promise.all([createDebug(root, hostOf(site)), site.use(DEBUG_WORDS)]);
  adoptStyles(styles);
  return {
    draw() {
      view.draw();
      return root;
    },
    run({ language: extension, code }) {
      const language = LANGUAGE_IDS.find((id) => LANGUAGES[id].extension === extension);
      if (language) view.check({ language, code });
    },
  };
}

function hostOf(site: Site): DebugHost {
  return {
    get locale() {
      return site.locale;
    },
    get dungeon() {
      return site.store.state.dungeon;
    },
    watch: (grid, method, step = 0) => leaveFor(site, grid, { mode: "watch", method, step }),
    compare(grid, method) {
      leaveFor(site, grid, { mode: "compare", method });
      // The student's code may break ties the other way, so that ours gets this very dungeon right.
      if (traceOf(site.store.state).loss) return;
      breakMethod(site.store);
      site.notify({ say: () => site.words.otherDungeon(site.t.methods[method].name) });
    },
  };
}

/** Leaves the tab for the playground, where the dungeon is a visit. */
function leaveFor(site: Site, grid: FlatGrid, choice: Parameters<typeof switchTo>[1]): void {
  // The result keeps its own, whatever the student then edits.
  replaceDungeon(site.store, copied(grid));
  switchTo(site.store, choice);
  site.showDebug(false);
  site.element.shadowRoot?.querySelector<HTMLElement>(".cards")?.focus({ preventScroll: true });
  scrollTo(0, 0);
}
