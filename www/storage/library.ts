// The student's own dungeons: it saves each edit, lists the entries, and says when it cannot.

import type { Site } from "../site/site.js";
import { claim } from "./claims.js";
import { askToPersist } from "./persist.js";
import { deleteEntry, readEntries, type SavedEntry, writeEntry } from "./records.js";
import { StoredRooms } from "./stored-rooms.js";

/** A larger dungeon is written after a pause, since doing so would hold up each edit. */
const MOST_ROOMS_SAVED_AT_ONCE = 250_000;
const PAUSE_MS = 300;
/** Storage that has not answered by then is not keeping the work. */
const GIVE_UP_MS = 10_000;

export class Library {
  /** The most recently edited first. */
  entries: SavedEntry[] = [];
  /** The entries whose last change is not in the storage. */
  readonly unsaved = new Set<string>();
  /** The rooms that have yet to be written, by their entry's id. */
  readonly #waiting = new Map<string, StoredRooms>();

  constructor(
    private readonly site: Site,
    private readonly onChange: () => void,
  ) {
    site.store.subscribe((event) => event?.kind === "edit" && this.#saveCurrent());
    addEventListener("pagehide", () => this.#flush());
    // Another tab may have added an entry, or the storage may have been cleared.
    addEventListener("focus", () => this.refresh());
    document.addEventListener("visibilitychange", () => this.#flush());
  }

  find(id: string | null | undefined): SavedEntry | undefined {
    return this.entries.find((entry) => entry.id === id);
  }

  async refresh(): Promise<void> {
    const before = this.entries;
    for (const [id, rooms] of this.#waiting) await this.#writeInParts(id, rooms);
    const stored = await readEntries().catch(() => undefined);
    // An edit that came meanwhile is newer than what was read.
    if (!stored || this.entries !== before) return;
    const current = this.find(this.site.store.state.entry);
    this.#list(stored);
    if (!current || this.find(current.id)) return;
    if (!this.unsaved.has(current.id))
      this.site.notify({ say: () => this.site.words.keeping.cleared, alert: true, lasting: true });
    this.#saveCurrent(current);
  }

  rename(entry: SavedEntry, name: string): void {
    const renamed = { ...entry, name: name.trim() || null };
    this.#listFirst(renamed);
    this.#report(entry.id, writeEntry(renamed));
  }

  delete(entry: SavedEntry): void {
    this.#list(this.entries.filter(({ id }) => id !== entry.id));
    this.#report(entry.id, deleteEntry(entry.id));
  }

  #saveCurrent(known = this.find(this.site.store.state.entry)): void {
    const { entry: id, dungeon } = this.site.store.state;
    if (id === null) return;
    const { rows, cols } = dungeon;
    const number = 1 + Math.max(0, ...this.entries.map(({ number }) => number));
    const entry = { id, number, name: null, ...known, rows, cols, savedAt: Date.now() };
    if (!known) claim(id, true);
    this.#listFirst(entry);
    const rooms = new StoredRooms(dungeon.liveGrid());
    this.#waiting.set(id, rooms);
    if (rows * cols <= MOST_ROOMS_SAVED_AT_ONCE) this.#write(id, rooms);
    else setTimeout(() => this.#writeInParts(id, rooms), PAUSE_MS);
  }

  /** It gives way to a later edit of the same entry. */
  async #writeInParts(id: string, rooms: StoredRooms): Promise<void> {
    const isLatest = () => this.#waiting.get(id) === rooms;
    await rooms.prepare(isLatest);
    if (isLatest()) this.#write(id, rooms);
  }

  #flush(): void {
    for (const [id, rooms] of this.#waiting) this.#write(id, rooms);
  }

  #write(id: string, rooms: StoredRooms): void {
    this.#waiting.delete(id);
    const entry = this.find(id);
    if (!entry) return;
    this.#report(id, writeEntry(entry, rooms));
    askToPersist();
  }

  async #report(id: string, writing: Promise<void>): Promise<void> {
    const fail = () => {
      this.unsaved.add(id);
      this.site.notify({ say: () => this.site.words.keeping.notKept, alert: true, lasting: true });
      this.onChange();
    };
    const timer = setTimeout(fail, GIVE_UP_MS);
    await writing.then(() => this.unsaved.delete(id), fail);
    clearTimeout(timer);
  }

  #listFirst(entry: SavedEntry): void {
    this.#list([entry, ...this.entries.filter(({ id }) => id !== entry.id)]);
  }

  #list(entries: SavedEntry[]): void {
    this.entries = entries.toSorted((a, b) => b.savedAt - a.savedAt);
    this.onChange();
  }
}
