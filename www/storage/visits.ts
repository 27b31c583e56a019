// The latest visited dungeons that are too long for the address, kept so that Back and a reload find them.

import type { FlatGrid } from "../wasm/internal.js";
import { read, resultOf, write } from "./database.js";
import { gridOf, StoredRooms } from "./stored-rooms.js";

/** As many places as a browser's history has, within the room of two dungeons of the largest size. */
const MOST_VISITS = 50;
const MOST_ROOMS = 2 * 4096 * 4096;

/** The other form that a visit may be stored in: one record, with its `id` inside. */
const SINGLE_VISIT = "visit";

const writing = new Map<string, Promise<void>>();

/** A key is `visit:<id>:<rooms>`, so the keys alone give the order and the sizes. */
function keysFrom(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(`${prefix}:`, `${prefix};`);
}

/** It gives up once the grid is no longer `intact`. Failing costs only a visit, so it does so in silence. */
export function keepVisit(id: string, grid: FlatGrid, intact: () => boolean): void {
  async function keep() {
    const rooms = new StoredRooms(grid);
    await rooms.prepare(intact);
    if (!intact()) return;
    const record = rooms.record();
    await write((records) => records.put(record, `visit:${id}:${grid.cells.length}`));
    await write(forgetOldest);
  }
  const kept = keep().catch(() => {});
  writing.set(id, kept);
  kept.then(() => writing.delete(id));
}

async function forgetOldest(records: IDBObjectStore): Promise<void> {
  const newestFirst = (await resultOf(records.getAllKeys(keysFrom("visit")))).toReversed();
  records.delete(SINGLE_VISIT);
  let rooms = 0;
  for (const [index, key] of newestFirst.entries()) {
    rooms += Number(String(key).split(":").at(-1));
    if (index >= MOST_VISITS || rooms > MOST_ROOMS) records.delete(key);
  }
}

/** Frees their room for the student's own dungeons. */
export function forgetVisits(): Promise<void> {
  return write((records) => {
    for (const key of [keysFrom("visit"), SINGLE_VISIT]) records.delete(key);
  });
}

export async function readVisit(id: string): Promise<FlatGrid | undefined> {
  await writing.get(id);
  const record = await read((records) => records.get(keysFrom(`visit:${id}`)));
  if (record) return gridOf(record);
  const single = await read((records) => records.get(SINGLE_VISIT));
  return single?.id === id ? gridOf(single) : undefined;
}
