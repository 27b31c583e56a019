// One run of a student's program on one dungeon, in any language. docs/debugger.md has the exact meaning.

export interface Recording {
  /** Events end to end: an `EVENT` code, then its operands. */
  events: Float64Array;
  /** Names and strings, which events give by index. */
  texts: string[];
  /** `cut` is a run that was stopped at its limit. */
  ending: "returned" | "crashed" | "cut";
}

/** The most numbers in `events`: enough for a table or a memo on 200×200. */
export const MOST_NUMBERS = 12_000_000;

/** Each event's operands. A *value* or *key* is two numbers: a `VALUE` code and its payload. */
export const EVENT = {
  /** line, last line, depth */
  statement: 0,
  /** name, *value* */
  get: 1,
  /** name, `ROLE`, *value* */
  set: 2,
  /** object, *key*, *value* */
  read: 3,
  /** object, *key*, *value* */
  write: 4,
  /** 1 if the condition held, or 0 */
  test: 5,
  /** name, line, count, then for each parameter: name, *value* */
  call: 6,
  /** *value* */
  return: 7,
  /** No operands: an exception leaves the function. */
  unwind: 8,
  /** object, count, then for each run of equal elements: length, *value* */
  list: 9,
  /** object, count, then for each entry: *key*, *value* */
  map: 10,
  /** object */
  dungeon: 11,
} as const;

/** The payload is 0 where none is named. */
export const VALUE = {
  /** Any number, infinities and NaN too. */
  number: 0,
  /** The id of a list or a map. */
  object: 1,
  /** An index into `texts`. */
  text: 2,
  /** 1 or 0. */
  boolean: 3,
  /** `None`, `null`, `nil`, or what a function without a result returns. */
  null: 4,
  /** Nothing is there: `undefined`, an index out of range, an absent key, uninitialised memory. */
  missing: 5,
  /** A function, or anything else that is not followed. */
  other: 6,
} as const;

/** What kind of variable a `set` assigns. */
export const ROLE = {
  local: 0,
  /** A global, a static, or a variable of an enclosing function. */
  outer: 1,
  /** A local that the header of a `for` assigns. */
  loop: 2,
} as const;
