// Writes saved dungeons to the storage, and holds each one in memory until that has succeeded.

import type { FlatGrid } from "../wasm/internal.js";
import { type Claim, claim } from "./claims.js";
import { type SavedDungeon, writeDungeon } from "./dungeon-records.js";
import { askToPersist } from "./persist.js";
import { StoredRooms } from "./stored-rooms.js";
import { forgetVisits } from "./visits.js";

/** A larger dungeon is written after a pause, since doing so would hold up each edit. */
const MOST_ROOMS_WRITTEN_AT_ONCE = 250_000;
const PAUSE_MS = 300;

interface Unwritten {
  saved: SavedDungeon;
  /** Absent if only its name has changed. */
  rooms: StoredRooms | undefined;
  /** No other tab may take the dungeon while the storage has an older version. */
  claim: Claim;
  isWriting: boolean;
}

export class DungeonWriter {
  /** The ids of those whose last write failed. */
  readonly failed = new Set<string>();
  readonly #unwritten = new Map<string, Unwritten>();

  /** `onTrouble` hears of each failure, and of the end of the last. */
  constructor(private readonly onTrouble: (failing: boolean) => void) {}

  get list(): SavedDungeon[] {
    return [...this.#unwritten.values()].map(({ saved }) => saved);
  }

  roomsOf(id: string): FlatGrid | undefined {
    return this.#unwritten.get(id)?.rooms?.grid;
  }

  /** Without a grid, the rooms stay as they are. */
  write(saved: SavedDungeon, grid?: FlatGrid): void {
    const earlier = this.#unwritten.get(saved.id);
    const rooms = grid ? new StoredRooms(grid) : earlier?.rooms;
    const unwritten = { saved, rooms, claim: earlier?.claim ?? claim(saved.id, !!grid), isWriting: false };
    this.#unwritten.set(saved.id, unwritten);
    if (!rooms || rooms.grid.cells.length <= MOST_ROOMS_WRITTEN_AT_ONCE) this.#write(unwritten);
    else
      setTimeout(async () => {
        await rooms.prepare(() => this.#isLatest(unwritten));
        this.#write(unwritten);
      }, PAUSE_MS);
  }

  /** Writes at once all that is waiting, or has failed. */
  flush(): void {
    for (const unwritten of this.#unwritten.values()) this.#write(unwritten);
  }

  retry(): void {
    for (const [id, unwritten] of this.#unwritten) if (this.failed.has(id)) this.#write(unwritten);
  }

  /** The dungeon no longer needs writing. */
  drop(id: string): void {
    this.#unwritten.get(id)?.claim.release();
    this.#unwritten.delete(id);
    if (this.failed.delete(id) && this.failed.size === 0) this.onTrouble(false);
  }

  #isLatest(unwritten: Unwritten): boolean {
    return this.#unwritten.get(unwritten.saved.id) === unwritten;
  }

  async #write(unwritten: Unwritten): Promise<void> {
    if (unwritten.isWriting || !this.#isLatest(unwritten)) return;
    const { saved, rooms } = unwritten;
    unwritten.isWriting = true;
    askToPersist();
    try {
      await writeDungeon(saved, rooms).catch(async (error) => {
        if (error?.name !== "QuotaExceededError") throw error;
        await forgetVisits();
        if (this.#isLatest(unwritten)) await writeDungeon(saved, rooms);
      });
      if (this.#isLatest(unwritten)) this.drop(saved.id);
    } catch {
      unwritten.isWriting = false;
      if (!this.#unwritten.has(saved.id)) return;
      this.failed.add(saved.id);
      this.onTrouble(true);
    }
  }
}
