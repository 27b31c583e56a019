// A set of worksheets: each a different dungeon, with what its key needs.

import { setDungeon } from "../../model/editing.js";
import { Store } from "../../model/store.js";
import { wholeOf } from "../../screen/grid.js";
import type { CellSource } from "../../screen/screen.js";
import { dungeonFields, writeLink } from "../../site/link.js";
import { type FlatGrid, type Position, worthSolving } from "../../wasm/internal.js";

/** What a set is made from. The same order always gives the same set. */
export interface Order {
  count: number;
  rows: number;
  cols: number;
  seed: number;
}

export const LIMITS: Record<keyof Order, [least: number, most: number]> = {
  count: [1, 300],
  rows: [2, 12],
  cols: [2, 12],
  seed: [0, 999_999],
};

/** Each set has this many seeds of its own, so that next year's shares no sheet with this year's. */
const SEEDS_PER_SET = 1000;

export interface Sheet {
  number: number;
  /** Row after row, as are the needs. */
  rooms: number[];
  needs: number[];
  answer: number;
  route: readonly Position[];
  /** The part of a link, from its `#`, that opens the solved dungeon. */
  hash: string;
}

/** The first field that is not a whole number within its limits. */
export function faultyField(order: Order): keyof Order | undefined {
  return (Object.keys(LIMITS) as (keyof Order)[]).find((name) => {
    const [least, most] = LIMITS[name];
    return !Number.isInteger(order[name]) || order[name] < least || order[name] > most;
  });
}

/** A longer set begins with the sheets of a shorter one. */
export async function* sheetsOf({ count, rows, cols, seed }: Order): AsyncGenerator<Sheet> {
  const store = new Store();
  const made = new Set<string>();
  try {
    for (let draw = seed * SEEDS_PER_SET; made.size < count; draw++) {
      setDungeon(store, worthSolving(rows, cols, draw) as FlatGrid);
      const { dungeon } = store.state;
      const hash = writeLink(await dungeonFields(dungeon), { step: "end" });
      if (made.has(hash)) continue;
      made.add(hash);
      yield {
        number: made.size,
        rooms: valuesOf(dungeon.rooms()),
        needs: valuesOf(dungeon.needs()),
        answer: dungeon.minHealth(),
        route: dungeon.bestRoute().rooms,
        hash,
      };
    }
  } finally {
    store.editor.unload();
  }
}

function valuesOf(source: CellSource): number[] {
  return source.cells(wholeOf(source)).map(({ value }) => value as number);
}
