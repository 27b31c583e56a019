// How My dungeons are stored. docs/links.md describes the records.

import { type ListedDungeon, newId } from "../model/host.js";
import { read, resultOf, write } from "./database.js";
import { type RoomsRecord, StoredRooms, VERSION } from "./stored-rooms.js";
import { browserStorage } from "./web-storage.js";

/** Where version 1 kept its one dungeon. */
const VERSION_1 = "last";
/** In localStorage, so that every other tab hears of it at once. */
export const DELETED = "dungeon-dp:deleted";
const MOST_DELETED = 200;

export interface SavedDungeon extends ListedDungeon {
  savedAt: number;
}

function put(records: IDBObjectStore, saved: SavedDungeon, rooms?: StoredRooms): void {
  records.put({ ...saved, v: VERSION }, `entry:${saved.id}`);
  if (rooms) records.put(rooms.record(), `rooms:${saved.id}`);
}

/** One transaction, so the old record goes only if the new ones are written, and only one tab writes them. */
async function migrate(records: IDBObjectStore): Promise<void> {
  const last = await resultOf(records.get(VERSION_1));
  if (last?.v !== 1) return;
  const { rows, cols } = last;
  put(
    records,
    { id: newId(), number: 1, name: null, rows, cols, savedAt: Date.now() },
    new StoredRooms(last),
  );
  records.delete(VERSION_1);
}

export async function readList(): Promise<SavedDungeon[]> {
  if (await read((records) => records.count(VERSION_1))) await write(migrate);
  const all = await read((records) => records.getAll(IDBKeyRange.bound("entry:", "entry;")));
  return all.filter(({ v }) => v === VERSION);
}

/** Nothing if the storage lacks them, or fails. */
export function readRoomsRecord(id: string): Promise<RoomsRecord | undefined> {
  return read((records) => records.get(`rooms:${id}`)).catch(() => undefined);
}

/** Without rooms, those that are stored stay. */
export function writeDungeon(saved: SavedDungeon, rooms?: StoredRooms): Promise<void> {
  return write((records) => put(records, saved, rooms));
}

/** The ids of the dungeons that were last deleted on purpose, as against lost with the storage. */
export function deletedIds(): string[] {
  const { v, ids } = browserStorage.read(DELETED);
  return v === 1 && Array.isArray(ids) ? ids : [];
}

export function deleteDungeon(id: string): Promise<void> {
  browserStorage.write(DELETED, { v: 1, ids: [...deletedIds(), id].slice(-MOST_DELETED) });
  return write((records) => {
    for (const kind of ["entry", "rooms"]) records.delete(`${kind}:${id}`);
  });
}
