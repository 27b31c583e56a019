// My dungeons: it saves each edit, keeps the list, and follows what other tabs do with it.

import { finishTyping, setSavedId } from "../model/editing.js";
import type { State } from "../model/state.js";
import type { Store, StudentEvent } from "../model/store.js";
import { awaiting, type Work } from "../model/work.js";
import { copied, type FlatGrid } from "../wasm/internal.js";
import { type Claim, claim } from "./claims.js";
import {
  DELETED,
  deleteDungeon,
  deletedIds,
  readList,
  readRoomsRecord,
  type SavedDungeon,
} from "./dungeon-records.js";
import { DungeonWriter } from "./dungeon-writer.js";
import { gridOf, holdsRooms } from "./stored-rooms.js";

/**
 * What the student must be told: a change is not in the storage; all are there again; the dungeon on screen
 * had gone from it, and was saved anew; or another tab has deleted that dungeon.
 */
export type StorageNews = "notKept" | "kept" | "cleared" | "deleted";

export class MyDungeons {
  /** The most recently edited first. */
  list: SavedDungeon[] = [];
  readonly #writer = new DungeonWriter((failing) => this.onChange(failing ? "notKept" : "kept"));
  /** The claims on the dungeon that is on screen, and on one that is about to be. */
  #shown: Claim | undefined;
  #coming: Claim | undefined;
  #before: State;

  constructor(
    private readonly store: Store,
    private readonly onChange: (news?: StorageNews) => void,
  ) {
    this.#before = store.state;
    store.subscribe((event) => this.#follow(event));
    const flush = () => {
      finishTyping(store);
      this.#writer.flush();
    };
    addEventListener("pagehide", flush);
    document.addEventListener("visibilitychange", flush);
    // Another tab may have changed the list, or the storage may have been cleared.
    addEventListener("focus", () => this.refresh());
    addEventListener("storage", ({ key }) => key === DELETED && this.refresh());
  }

  /** The ids of those whose last change the storage has refused. */
  get notKept(): ReadonlySet<string> {
    return this.#writer.failed;
  }

  find(id: string | null | undefined): SavedDungeon | undefined {
    return this.list.find((saved) => saved.id === id);
  }

  /** Reads the list again, and says whether it could. */
  async refresh(): Promise<boolean> {
    const deleted = new Set(deletedIds());
    for (const { id } of this.list) if (deleted.has(id) && this.#forget(id)) this.onChange("deleted");
    this.#writer.retry();
    const [before, unwritten] = [this.list, this.#writer.list];
    const stored = await readList().catch(() => undefined);
    if (!stored) return false;
    // An edit that came meanwhile is newer than what was read.
    if (this.list !== before) return this.refresh();
    const shown = this.find(this.store.state.savedId);
    const newest = new Map([...stored, ...unwritten].map((saved) => [saved.id, saved]));
    this.#setList([...newest.values()].filter(({ id }) => !deleted.has(id)));
    if (shown && !this.find(shown.id)) {
      this.saveShown(shown);
      this.onChange("cleared");
    }
    return true;
  }

  /** Claims a dungeon that is about to be shown, and says whether this tab may edit it. */
  async take(id: string, hadIt = false): Promise<boolean> {
    const asked = claim(id, hadIt);
    this.#releaseComing();
    this.#coming = asked;
    const granted = await asked.granted;
    // A refusal is not held on to, so that the next try asks again.
    if (!granted && this.#coming === asked) this.#releaseComing();
    return granted;
  }

  /** The latest rooms, which may not have reached the storage. */
  async roomsOf(id: string): Promise<FlatGrid | undefined> {
    const unwritten = this.#writer.roomsOf(id);
    return unwritten ? copied(unwritten) : gridOf(await readRoomsRecord(id)).catch(() => undefined);
  }

  *withRooms(grid: FlatGrid, only?: string): Work<string | null> {
    const alike = this.list.filter(({ rows, cols }) => rows === grid.rows && cols === grid.cols);
    for (const { id } of alike.filter(({ id }) => !only || id === only)) {
      const saved = this.#writer.roomsOf(id) ?? (yield* awaiting(readRoomsRecord(id)));
      if (saved && (yield* holdsRooms(saved, grid)) && (yield* awaiting(this.take(id)))) return id;
    }
    return null;
  }

  rename(id: string, name: string): void {
    const saved = this.find(id);
    if (saved) this.#save({ ...saved, name: name.trim() || null });
  }

  delete(id: string): void {
    this.#forget(id);
    // If the storage refuses, the record stays there unlisted. If not, there may be room for what it refused.
    deleteDungeon(id).then(
      () => this.#writer.retry(),
      () => {},
    );
  }

  saveShown(known = this.find(this.store.state.savedId)): void {
    const { savedId: id, dungeon } = this.store.state;
    if (id === null) return;
    const { rows, cols } = dungeon;
    const number = 1 + Math.max(0, ...this.list.map(({ number }) => number));
    this.#save({ id, number, name: null, ...known, rows, cols, savedAt: Date.now() }, dungeon.liveGrid());
  }

  #follow(event: StudentEvent | undefined): void {
    const [before, { savedId, revision }] = [this.#before, this.store.state];
    this.#before = this.store.state;
    if (savedId !== before.savedId) {
      this.#shown?.release();
      this.#shown = savedId ? claim(savedId, true) : undefined;
    }
    if (revision !== before.revision) this.#releaseComing();
    if (event?.kind !== "edit") return;
    // A name says that the student means to keep it.
    if (event.unsaves && !this.find(event.unsaves)?.name) this.delete(event.unsaves);
    this.saveShown();
  }

  #releaseComing(): void {
    this.#coming?.release();
    this.#coming = undefined;
  }

  /** Takes a dungeon off the list, and says whether it was the one on screen. */
  #forget(id: string): boolean {
    const isShown = id === this.store.state.savedId;
    if (isShown) setSavedId(this.store, null);
    this.#writer.drop(id);
    this.#setList(this.list.filter((saved) => saved.id !== id));
    return isShown;
  }

  #save(saved: SavedDungeon, grid?: FlatGrid): void {
    this.#writer.write(saved, grid);
    this.#setList([saved, ...this.list.filter(({ id }) => id !== saved.id)]);
  }

  #setList(list: SavedDungeon[]): void {
    this.list = list.toSorted((a, b) => b.savedAt - a.savedAt);
    this.onChange();
  }
}
