// The `console` that a student's JavaScript sees.

import type { Output } from "../runtime.js";

const MOST_ITEMS = 200;
const DEEPEST = 3;

export function consoleFor(output: Output): Console {
  const plain = (value: unknown) => (typeof value === "string" ? value : describe(value));
  const log = (...values: unknown[]) => output.print(output.wanted ? `${values.map(plain).join(" ")}\n` : "");
  const assert = (holds: unknown, ...values: unknown[]) => holds || log("Assertion failed:", ...values);
  return { ...console, log, info: log, warn: log, error: log, debug: log, dir: log, table: log, assert };
}

/** A value as one would write it. Unlike JSON, it keeps `Infinity` and `undefined`, which tables hold. */
export function describe(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null || value instanceof Error || value instanceof Promise)
    return String(value);
  if (depth === DEEPEST) return "…";
  const inner = (item: unknown) => describe(item, depth + 1);
  if (Symbol.iterator in value) return `[${listed(value as Iterable<unknown>, inner)}]`;
  return `{${listed(Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`)}}`;
}

function listed<Item>(items: Iterable<Item>, write: (item: Item) => string): string {
  const texts: string[] = [];
  for (const item of items) {
    if (texts.length === MOST_ITEMS) return `${texts.join(", ")}, …`;
    texts.push(write(item));
  }
  return texts.join(", ");
}
