// The sets that have been printed, so that their keys can be printed on another day.

import { browserStorage } from "../../storage/web-storage.js";
import { faultyField, type Order } from "./sheets.js";

const KEY = "dungeon-dp:worksheets";
const VERSION = 1;
const MOST_PRINTED = 100;

export interface PrintedSet extends Order {
  /** When it was first printed, in ms since 1970. */
  at: number;
}

/** The latest comes first. `last` is the order that the dialog last showed, printed or not. */
export function recallSets(): { last: Order | undefined; printed: PrintedSet[] } {
  const record = browserStorage.read(KEY);
  const { last, printed } = record.v === VERSION ? record : { last: undefined, printed: [] };
  return {
    last: isOrder(last) ? last : undefined,
    printed: Array.isArray(printed) ? printed.filter((set) => Number.isFinite(set?.at) && isOrder(set)) : [],
  };
}

function isOrder(stored: unknown): stored is Order {
  return !faultyField(Object(stored));
}

export function rememberOrder(last: Order): void {
  browserStorage.write(KEY, { v: VERSION, ...recallSets(), last });
}

/** A longer set begins with the sheets of a shorter one, so they are one set. */
export function isSameSet(one: Order, other: Order): boolean {
  return one.rows === other.rows && one.cols === other.cols && one.seed === other.seed;
}

export function rememberPrinted(order: Order): void {
  const { printed } = recallSets();
  const earlier = printed.find((set) => isSameSet(set, order));
  const set = { ...order, count: Math.max(order.count, earlier?.count ?? 0), at: earlier?.at ?? Date.now() };
  const others = printed.filter((other) => other !== earlier);
  browserStorage.write(KEY, { v: VERSION, last: order, printed: [set, ...others].slice(0, MOST_PRINTED) });
}
