// Putting a link, a place in the history or one of the student's own dungeons on screen.

import { localeOf } from "../locales/locales.js";
import { isSameDungeon, openDungeon, prepareDungeon, startWith } from "../model/editing.js";
import { galleryDungeon } from "../model/gallery.js";
import { reserving } from "../model/memory.js";
import { restoreProgress } from "../model/navigation.js";
import { readSetting } from "../model/settings.js";
import { DEFAULTS } from "../model/state.js";
import { applySettings, applyView, faultMessage } from "../site/apply-link.js";
import { type Link, openLink } from "../site/link.js";
import type { Site, SiteNotice } from "../site/site.js";
import { claim } from "../storage/claims.js";
import type { Library } from "../storage/library.js";
import { readRooms } from "../storage/records.js";
import type { FlatGrid } from "../wasm/internal.js";
import type { AddressBar, Place } from "./address.js";

/** Past this the page is shown without what is stored, which follows if the student has not begun. */
const PATIENCE_MS = 1500;

interface Stored {
  grid: FlatGrid;
  /** `null` if another tab has it, or it is only a visit. */
  entry: string | null;
  inOtherTab: boolean;
}

export class Opener {
  /** Counts the openings, so that a slow one gives way to the next. */
  #turn = 0;

  constructor(
    private readonly site: Site,
    private readonly library: Library,
    private readonly address: AddressBar,
  ) {}

  /** Opens the place that the browser is at. */
  async openAddress(): Promise<void> {
    const turn = ++this.#turn;
    const place: Place | null = history.state;
    this.address.pause();
    const link = await openLink(location.hash);
    const reading = this.#storedFor(link, place);
    const early = await Promise.race([
      reading,
      new Promise<"late">((resolve) => setTimeout(resolve, PATIENCE_MS, "late")),
    ]);
    if (link.settings.lang) await this.site.load(this.site.setLocale(localeOf(link.settings.lang)));
    await this.#reserve(link, early === "late" ? undefined : (early.named ?? early.latest));
    if (turn !== this.#turn) return;
    this.#show(link, place, early === "late" ? { late: true } : early);
    if (early !== "late") return;
    const { revision } = this.site.store.state;
    const stored = await reading;
    if (turn === this.#turn && revision === this.site.store.state.revision) this.#show(link, place, stored);
  }

  /** Opens one of the student's own, free of whatever a link had locked or hidden. */
  async openEntry(id: string | undefined): Promise<void> {
    const turn = ++this.#turn;
    const { site } = this;
    const stored = await this.#read(id, false);
    if (stored) await prepareDungeon(site.store, stored.grid, () => {});
    if (turn !== this.#turn) return;
    if (id && !stored) return site.notify({ say: () => site.words.keeping.gone, alert: true });
    const { mode, method } = site.store.state;
    applySettings(site.element, { mode, method });
    openDungeon(site.store, stored?.grid ?? galleryDungeon("classic"), stored?.entry ?? null);
    site.notify(stored?.inOtherTab ? { say: () => site.words.keeping.inOtherTab } : null);
  }

  /** Gets the memory for a large stored dungeon, as the link will show it. */
  async #reserve({ settings }: Link, stored: Stored | undefined): Promise<void> {
    const { store } = this.site;
    const mode = readSetting("mode", settings.mode ?? null) ?? DEFAULTS.mode;
    const method = readSetting("method", settings.method ?? null) ?? DEFAULTS.method;
    await store.jobs.run("dungeon", reserving({ ...store.state, mode, method }, stored?.grid), () => {});
  }

  /** The dungeon that the address names, and on arrival the latest of the student's own. */
  async #storedFor(link: Link, place: Place | null) {
    const arriving = this.#turn === 1;
    await this.library.refresh();
    const named = await this.#read(place?.entry ?? link.local, !!place?.entry);
    return {
      named,
      latest: arriving && !named ? await this.#read(this.library.entries[0]?.id, false) : undefined,
    };
  }

  async #read(id: string | undefined, hadIt: boolean): Promise<Stored | undefined> {
    if (!id) return undefined;
    const isOwn = !!this.library.find(id);
    // Claimed first, so that no other tab can change it after it has been read.
    const claimed = isOwn && (await claim(id, hadIt));
    const grid = await readRooms(id).catch(() => undefined);
    return grid && { grid, entry: claimed ? id : null, inOtherTab: isOwn && !claimed && !!navigator.locks };
  }

  #show(
    link: Link,
    place: Place | null,
    { named, latest, late }: { named?: Stored; latest?: Stored; late?: true },
  ): void {
    const { site } = this;
    const { store } = site;
    const { theme, ...settings } = link.settings;
    this.address.pause();
    // Under a link, so that Undo leads back to it.
    if (latest) startWith(store, latest.grid, latest.entry);
    const wanted = named ?? (link.grid && { grid: link.grid, entry: null });
    // A link to the very dungeon that the student has open is that dungeon.
    const sameEntry = (!place && !named) || wanted?.entry === store.state.entry;
    const changes = !!wanted && !(sameEntry && isSameDungeon(store.state.dungeon, wanted.grid));
    if (changes)
      (named && store.state.opened === 0 ? startWith : openDungeon)(store, wanted.grid, wanted.entry);

    // A quiz that has gone on since this place was left is not taken back.
    const quiz = store.state.quiz ?? place?.quiz ?? null;
    if (theme === "light" || theme === "dark") site.theme = theme;
    applySettings(site.element, settings);
    applyView(store, link);
    if (place) restoreProgress(store, { ...place, quiz });
    site.debugging = link.tab === "check";
    const missing = !!link.local && !named && !late;
    site.notify(
      this.#notice(link, {
        missing,
        arrivedByLink: changes && !place && !named,
        shown: named ?? (wanted ? undefined : latest),
      }),
    );
    this.address.resume();
  }

  #notice(
    link: Link,
    facts: { missing: boolean; arrivedByLink: boolean; shown: Stored | undefined },
  ): SiteNotice | null {
    const { site, library } = this;
    const { fault } = link;
    if (fault) return { say: () => faultMessage(fault, site.locale), alert: true };
    if (facts.missing) return { say: () => site.words.link.local, alert: true };
    if (facts.shown?.inOtherTab) return { say: () => site.words.keeping.inOtherTab };
    if (!(facts.arrivedByLink && library.entries.length > 0) && !site.store.state.readonly) return null;
    const action = { label: () => site.words.link.back, run: () => this.openEntry(library.entries[0]?.id) };
    return { say: () => site.words.link.visiting, action };
  }
}
