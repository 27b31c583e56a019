// What the site remembers. docs/formats.md describes the records. Blocked or full storage costs
// only the remembering, so every failure here is swallowed.

import type { FlatGrid } from "../engine/internal.js";

const VERSION = 1;
const PREFIX = "dungeon-dp:";

/** A small record in localStorage. One from a newer version reads as absent. */
export function recall<T extends object>(name: string): Partial<T> {
  try {
    const record = JSON.parse(localStorage.getItem(PREFIX + name) ?? "{}");
    return record.v === VERSION ? record : {};
  } catch {
    return {};
  }
}

export function remember<T extends object>(name: string, change: Partial<T>): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify({ ...recall(name), ...change, v: VERSION }));
  } catch {}
}

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

let database: Promise<IDBDatabase> | undefined;

/** Dungeons go to IndexedDB, since a large one is many times localStorage's quota. */
async function dungeons(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!database) {
    const opening = indexedDB.open("dungeon-dp", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("dungeons");
    database = settled(opening);
  }
  return (await database).transaction("dungeons", mode).objectStore("dungeons");
}

export async function recallDungeon(): Promise<FlatGrid | undefined> {
  try {
    const record = await settled((await dungeons("readonly")).get("last"));
    return record?.v === VERSION ? record : undefined;
  } catch {
    return undefined;
  }
}

export async function rememberDungeon(grid: FlatGrid): Promise<void> {
  try {
    const store = await dungeons("readwrite");
    store.put({ ...grid, v: VERSION }, "last");
    // Without this, a page that closes now would abort the write.
    store.transaction.commit();
  } catch {}
}
