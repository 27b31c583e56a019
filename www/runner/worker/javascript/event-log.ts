// The events of a JavaScript run, as the numbers of a Recording.

import { EVENT, type Recording, VALUE } from "../../../wasm/recording.js";

/** Objects nested deeper than any table are not followed. */
const DEEPEST = 8;

type Encoded = [type: number, payload: number];
export type List = ArrayLike<unknown>;

export function isList(value: unknown): value is List {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function isFollowed(value: unknown): value is object {
  if (typeof value !== "object" || value === null) return false;
  return isList(value) || value instanceof Map || Object.prototype.toString.call(value) === "[object Object]";
}

export class EventLog {
  /** The limit was reached. From then on every event throws, so that no `catch` keeps the run going. */
  cut = false;
  #events = new Float64Array(1024);
  #length = 0;
  readonly #texts = new Map<string, number>();
  readonly #ids = new Map<object, number>();

  constructor(private readonly limit: number) {}

  add(event: number[]): void {
    const length = this.#length + event.length;
    this.cut ||= length > this.limit;
    if (this.cut) throw new Error("The recording is full");
    if (length > this.#events.length) {
      const larger = new Float64Array(Math.min(2 * length, this.limit));
      larger.set(this.#events);
      this.#events = larger;
    }
    this.#events.set(event, this.#length);
    this.#length = length;
  }

  text(text: string): number {
    if (!this.#texts.has(text)) this.#texts.set(text, this.#texts.size);
    return this.#texts.get(text) as number;
  }

  value(value: unknown, depth = 0): Encoded {
    if (typeof value === "number" || typeof value === "bigint") return [VALUE.number, Number(value)];
    if (typeof value === "string") return [VALUE.text, this.text(value)];
    if (typeof value === "boolean") return [VALUE.boolean, Number(value)];
    if (value === null || value === undefined) return [value === null ? VALUE.null : VALUE.missing, 0];
    return isFollowed(value) && depth < DEEPEST ? [VALUE.object, this.id(value, depth)] : [VALUE.other, 0];
  }

  /** An object that is met for the first time has its contents recorded. */
  id(object: object, depth = 0): number {
    return this.#ids.get(object) ?? this.#describe(object, depth);
  }

  /** After a built-in has changed the object as a whole. */
  changed(object: object): void {
    if (this.#ids.has(object)) this.#describe(object, 0);
  }

  finish(crashed: boolean): Recording {
    const ending = this.cut ? "cut" : crashed ? "crashed" : "returned";
    return { events: this.#events.slice(0, this.#length), texts: [...this.#texts.keys()], ending };
  }

  #describe(object: object, depth: number): number {
    const parts = isList(object) ? this.#runs(object, depth + 1) : this.#entries(object, depth + 1);
    const id = this.#ids.get(object) ?? this.#ids.size;
    this.#ids.set(object, id);
    this.add([isList(object) ? EVENT.list : EVENT.map, id, parts.length].concat(parts.flat()));
    return id;
  }

  #runs(list: List, depth: number): number[][] {
    const runs: number[][] = [];
    for (let start = 0, end = 0; start < list.length; start = end) {
      while (end < list.length && Object.is(list[end], list[start])) end++;
      runs.push([end - start, ...this.value(list[start], depth)]);
    }
    return runs;
  }

  #entries(object: object, depth: number): number[][] {
    // Descriptors, since reading a getter would run the student's code.
    const fields = Object.entries(Object.getOwnPropertyDescriptors(object)).map(([key, { value }]) => [
      keyOf(key),
      value,
    ]);
    const entries = object instanceof Map ? [...object] : fields;
    return entries.map(([key, value]) => [...this.value(key, depth), ...this.value(value, depth)]);
  }
}

/** JavaScript takes `a[1]` and `a["1"]` for one place, and turns `a[[1, 2]]` into `a["1,2"]`. */
export function keyOf(key: unknown): unknown {
  if (typeof key === "number" || typeof key === "symbol") return key;
  const text = String(key);
  return /^(0|-?[1-9]\d*)$/.test(text) ? Number(text) : text;
}
