// What instrumented JavaScript calls. Each hook does what the code would have done, and logs it.

import { EVENT, VALUE } from "../../../wasm/recording.js";
import { type EventLog, isFollowed, isList, keyOf } from "./event-log.js";

// biome-ignore lint/suspicious/noExplicitAny: the student's values may be anything, and must fail as they would have.
type Any = any;

/** Passes down the rest of `a?.b.c` once `a` is nullish. */
const SKIPPED = Symbol();
const REARRANGES = /^(fill|reverse|unshift|splice|sort|copyWithin|set|clear)$/;

export class Hooks {
  /** The line that each call in progress has reached. */
  readonly #lines = [0];
  /** Where the exception now in flight was thrown. */
  #thrownAt: number | undefined;

  constructor(private readonly log: EventLog) {}

  get line(): number | null {
    return (this.#thrownAt ?? this.#lines.at(-1)) || null;
  }

  statement(line: number, last: number, depth: number): void {
    this.#lines[this.#lines.length - 1] = line;
    this.#thrownAt = undefined;
    this.log.add([EVENT.statement, line, last, depth]);
  }

  get<T>(name: string, value: T): T {
    if (Object(value) !== value) this.log.add([EVENT.get, this.log.text(name), ...this.log.value(value)]);
    return value;
  }

  set<T>(name: string, role: number, value: T): T {
    this.log.add([EVENT.set, this.log.text(name), role, ...this.log.value(value)]);
    return value;
  }

  test<T>(condition: T): T {
    this.log.add([EVENT.test, condition ? 1 : 0]);
    return condition;
  }

  enter(name: string, line: number, names: string[], values: unknown[]): void {
    const { log } = this;
    const parameters = names.flatMap((name, index) => [log.text(name), ...log.value(values[index])]);
    log.add([EVENT.call, log.text(name), line, names.length, ...parameters]);
    this.#lines.push(line);
  }

  leave(...result: unknown[]): unknown {
    this.log.add([EVENT.return, ...(result.length > 0 ? this.log.value(result[0]) : [VALUE.null, 0])]);
    this.#lines.pop();
    return result[0];
  }

  unwind(): void {
    const line = this.#lines.pop();
    this.#thrownAt ??= line;
    this.log.add([EVENT.unwind]);
  }

  read(object: Any, key: Any): unknown {
    if (object === SKIPPED) return SKIPPED;
    const value = object[key];
    if (this.#holds(object, key)) this.#access(EVENT.read, object, keyOf(key), value);
    return value;
  }

  write<T>(object: Any, key: Any, value: T): T {
    const followed = this.#holds(object, key);
    if (followed) this.log.id(object);
    // Outside strict mode, a write to a number is ignored, and one to `undefined` throws.
    if (object === undefined || object === null) object[key] = value;
    Reflect.set(Object(object), key, value);
    if (followed)
      this.#access(
        EVENT.write,
        object,
        keyOf(key),
        ArrayBuffer.isView(object) ? (object as Any)[key] : value,
      );
    return value;
  }

  /** For `a[i]++` and `[a[i], b] = …`. */
  reference(object: unknown, key: unknown): { value: unknown } {
    const access = {
      get: () => this.read(object, key),
      set: (value: unknown) => this.write(object, key, value),
    };
    return Object.defineProperty({ value: undefined }, "value", access);
  }

  invoke(object: Any, name: Any, values: Any[]): unknown {
    if (object === SKIPPED) return SKIPPED;
    const [first, second] = values;
    const list = isList(object);
    const map = object instanceof Map;
    if ((list && name === "push") || (map && name === "set")) this.log.id(object);
    const result = object[name](...values);
    if (map && name === "get") this.#access(EVENT.read, object, first, result);
    else if (map && name === "set") this.#access(EVENT.write, object, first, second);
    else if (list && name === "at")
      this.#access(EVENT.read, object, first < 0 ? first + object.length : first, result);
    else if (list && name === "push")
      for (const [index, value] of values.entries())
        this.#access(EVENT.write, object, object.length - values.length + index, value);
    else if ((list || map) && REARRANGES.test(String(name))) this.log.changed(object);
    return result;
  }

  optional(object: unknown): unknown {
    return object ?? SKIPPED;
  }

  endChain(value: unknown): unknown {
    return value === SKIPPED ? undefined : value;
  }

  *items(source: Iterable<unknown>, ...header: Parameters<Hooks["statement"]>): Generator<unknown> {
    let index = 0;
    for (const item of source) {
      if (isList(source)) this.#access(EVENT.read, source, index++, item);
      yield item;
      this.statement(...header);
    }
  }

  *keys(source: object, ...header: Parameters<Hooks["statement"]>): Generator<string> {
    for (const key in source) {
      yield key;
      this.statement(...header);
    }
  }

  /** A list's `length` and a Map's `size` are not among their contents. */
  #holds(object: unknown, key: unknown): boolean {
    return (
      isFollowed(object) &&
      !(key === "length" && isList(object)) &&
      !(key === "size" && object instanceof Map)
    );
  }

  #access(event: number, object: object, key: unknown, value: unknown): void {
    const { log } = this;
    log.add([event, log.id(object), ...log.value(key), ...log.value(value)]);
  }
}
