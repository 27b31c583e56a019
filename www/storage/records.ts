// The student's own dungeons in IndexedDB, since a large one is many times localStorage's quota.
// docs/links.md describes the records. Each function rejects if the storage is blocked or full.

import { newEntryId, type OwnEntry } from "../model/host.js";
import type { FlatGrid } from "../wasm/internal.js";
import { StoredRooms } from "./stored-rooms.js";

const VERSION = 2;
const STORE = "dungeons";
const ALL_ENTRIES = ["entry:", "entry;"] as const;
/** The last visit that was too large for the address. */
const VISIT = "visit";
/** Where version 1 kept its one dungeon. */
const VERSION_1 = "last";

export interface SavedEntry extends OwnEntry {
  savedAt: number;
}

let opening: Promise<IDBDatabase> | undefined;
let opened: IDBDatabase | undefined;
let latestVisit: string | undefined;

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open(): Promise<IDBDatabase> {
  const request = indexedDB.open("dungeon-dp", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const database = await resultOf(request);
  // Either comes when the site's data is cleared. The next use opens it afresh.
  database.onclose = database.onversionchange = () => {
    database.close();
    opening = opened = undefined;
  };
  await migrate(database.transaction(STORE, "readwrite").objectStore(STORE));
  opened = database;
  return database;
}

/** One transaction, so the old record goes only if the new ones are written. */
async function migrate(records: IDBObjectStore): Promise<void> {
  const last = await resultOf(records.get(VERSION_1));
  if (last?.v !== 1) return;
  const { rows, cols } = last;
  putEntry(
    records,
    { id: newEntryId(), number: 1, name: null, rows, cols, savedAt: Date.now() },
    new StoredRooms(last),
  );
  records.delete(VERSION_1);
}

function database(): Promise<IDBDatabase> {
  opening ??= open().catch((error) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

async function read<T>(request: (records: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  return resultOf(request((await database()).transaction(STORE).objectStore(STORE)));
}

/** Once the database is open this begins and commits at once, so a page that closes next loses nothing. */
async function write(change: (records: IDBObjectStore) => void): Promise<void> {
  const transaction = (opened ?? (await database())).transaction(STORE, "readwrite");
  change(transaction.objectStore(STORE));
  transaction.commit();
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

function putEntry(records: IDBObjectStore, entry: SavedEntry, rooms?: StoredRooms): void {
  records.put({ ...entry, v: VERSION }, `entry:${entry.id}`);
  if (rooms) records.put({ ...rooms.fields(), v: VERSION }, `rooms:${entry.id}`);
}

export async function readEntries(): Promise<SavedEntry[]> {
  const all = await read((records) => records.getAll(IDBKeyRange.bound(...ALL_ENTRIES)));
  return all.filter(({ v }) => v === VERSION);
}

/** The rooms of an entry, or of the last large visit. */
export async function readRooms(id: string): Promise<FlatGrid | undefined> {
  const own = await read((records) => records.get(`rooms:${id}`));
  const record = own ?? (await read((records) => records.get(VISIT)));
  if (record?.v !== VERSION || !(own || record.id === id)) return undefined;
  const { rows, cols, cells } = record;
  return { rows, cols, cells: cells instanceof Blob ? new Int32Array(await cells.arrayBuffer()) : cells };
}

/** Without rooms, those that are stored stay. */
export function writeEntry(entry: SavedEntry, rooms?: StoredRooms): Promise<void> {
  return write((records) => putEntry(records, entry, rooms));
}

export async function writeVisit(id: string, grid: FlatGrid): Promise<void> {
  latestVisit = id;
  const wanted = () => latestVisit === id;
  const rooms = new StoredRooms(grid);
  await rooms.prepare(wanted);
  if (wanted()) await write((records) => records.put({ ...rooms.fields(), v: VERSION, id }, VISIT));
}

export function deleteEntry(id: string): Promise<void> {
  return write((records) => {
    for (const kind of ["entry", "rooms"]) records.delete(`${kind}:${id}`);
  });
}
