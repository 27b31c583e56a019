// Keeps the address and the stored dungeon in step with the playground, and opens links.

import { languageOf } from "../locales/languages.js";
import { isSameDungeon, replaceDungeon, setDungeon, visitDungeon } from "../model/editing.js";
import { applySettings, faultMessage } from "../site/apply-link.js";
import { dungeonFields, openLink, sharedSettings, writeLink } from "../site/link.js";
import type { Site } from "../site/site.js";
import { recallDungeon, rememberDungeon } from "../site/storage.js";

/** Browsers limit how often the address may change. */
const ADDRESS_EVERY_MS = 350;
const SAVE_AFTER_MS = 300;

/** A larger dungeon is written out after a pause, since doing so would hold up each edit. */
function isSmall({ store }: Site): boolean {
  return store.state.dungeon.rows * store.state.dungeon.cols <= 2500;
}

export async function followAddress(site: Site): Promise<void> {
  const own = await recallDungeon();
  const hasOwn = !!own && !setDungeon(site.store, own);
  await visit(site, location.hash, hasOwn);
  addEventListener("hashchange", async ({ newURL }) =>
    visit(site, new URL(newURL).hash, !!(await recallDungeon())),
  );
  keepAddress(site);
  keepDungeon(site);
}

async function visit(site: Site, hash: string, hasOwn: boolean): Promise<void> {
  const { store } = site;
  const { grid, settings, fault, tab } = await openLink(hash);
  site.notice = null;
  if (grid && !isSameDungeon(store.state.dungeon, grid)) {
    visitDungeon(store, grid);
    const back = async () => {
      const own = await recallDungeon();
      if (own) replaceDungeon(store, () => own);
    };
    if (hasOwn)
      site.notice = {
        say: () => site.words.link.visiting,
        action: { label: () => site.words.link.back, run: back },
      };
  }
  if (fault) site.notice = { say: () => faultMessage(fault, site.language), alert: true };
  if (settings.lang) await site.load(site.setLanguage(languageOf(settings.lang)));
  const { theme, ...shown } = settings;
  if (theme === "light" || theme === "dark") site.theme = theme;
  applySettings(site.element, shown);
  site.checking = tab === "check";
  site.draw();
}

/** It replaces the history entry, so Back leaves the playground instead of replaying its steps. */
function keepAddress(site: Site): void {
  const { store } = site;
  let dungeon: { revision: number; fields: Promise<string | undefined> } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function write() {
    const { revision } = store.state;
    if (dungeon?.revision !== revision) dungeon = { revision, fields: dungeonFields(store.state.dungeon) };
    const fields = await dungeon.fields;
    const hash = writeLink(fields, {
      ...sharedSettings(store.state),
      ...(site.checking && { tab: "check" }),
    });
    try {
      if (revision === store.state.revision && hash !== location.hash) history.replaceState(null, "", hash);
    } catch {
      // Safari throws past its limit. The timer's write follows.
    }
  }

  store.subscribe((event) => {
    // A reload right after an edit must not bring back the dungeon from before it.
    if (event?.kind === "edit" && isSmall(site)) write();
    if (timer !== undefined) return;
    timer = setTimeout(() => {
      timer = undefined;
      write();
    }, ADDRESS_EVERY_MS);
  });
}

function keepDungeon(site: Site): void {
  const { store } = site;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const save = () => {
    clearTimeout(timer);
    timer = undefined;
    rememberDungeon(store.state.dungeon.grid());
  };
  store.subscribe((event) => {
    if (event?.kind !== "edit") return;
    clearTimeout(timer);
    if (isSmall(site)) save();
    else timer = setTimeout(save, SAVE_AFTER_MS);
    if (site.notice) site.notify(null);
  });
  document.addEventListener("visibilitychange", () => timer !== undefined && save());
}
