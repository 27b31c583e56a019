// A step as a line of arithmetic. It is the same in every language.

import { num, pair } from "../locales/format.js";
import type { Explanation, Fill, Pair, Position } from "../wasm/internal.js";
import { neighbourTone, roomKind, type Tone } from "./paint.js";
import type { Narration } from "./screen.js";

export type Term = string | { tone: Tone; text: string };

type Part = Term | number | readonly Term[];

/** Terms, written as a template. */
function line(strings: TemplateStringsArray, ...parts: Part[]): Term[] {
  const terms = (part: Part | undefined) => (typeof part === "number" ? num(part) : (part ?? []));
  return strings.flatMap((text, index) => [text, terms(parts[index])].flat()).filter((term) => term !== "");
}

function chip(tone: Tone, value: number | Pair | string): Term {
  return {
    tone,
    text: typeof value === "string" ? value : typeof value === "number" ? num(value) : pair(value),
  };
}

const result = (value: number | Pair | string) => chip("result", value);
const cell = (name: string, at: Position) => `${name}[${at.row}][${at.col}]`;
const call = (at: Position) => `need(${at.row}, ${at.col})`;

function room(value: number): Term[] {
  return value < 0 ? line`(${chip("monster", value)})` : [chip(roomKind(value), value)];
}

type Maybe = number | null | undefined;

/** `min(a, b)` of two neighbours, the one that exists, or `neither`. */
function either(pick: string, across: Maybe, vertical: Maybe, neither: Part): Part {
  const [a, b] = [across ?? null, vertical ?? null];
  if (a !== null && b !== null) return line`${pick}(${chip("across", a)}, ${chip("vertical", b)})`;
  return a !== null ? chip("across", a) : b !== null ? chip("vertical", b) : neither;
}

function recurrence(target: string, fill: Fill, floor: number, value: Term): Term[] {
  return line`${target} = max(${floor}, ${either("min", fill.right, fill.down, floor)} − ${room(fill.room)}) = ${value}`;
}

export interface FormulaOptions {
  /** Leave the result for the student to work out. */
  unsolved?: boolean;
  /** The knight's health before a move. */
  healthBefore?: number | undefined;
}

export function formula({ step, arithmetic, room: here }: Explanation, options: FormulaOptions = {}): Term[] {
  const floor = arithmetic?.floor ?? 1;
  const solved = (value: number) => result(options.unsolved ? "?" : value);
  switch (step.kind) {
    case "fill":
    case "deficit":
      return recurrence(cell("dp", step), step, floor, solved(step.value));
    case "overwrite":
      return recurrence(`dp[${step.slot}]`, step.fill, floor, solved(step.fill.value));
    case "return":
      return recurrence(call(step), step, floor, solved(step.value));
    case "candidates": {
      const { fill } = step;
      const via = (tone: Tone, need: Maybe) => line`max(1, ${chip(tone, need ?? "")} − ${room(fill.room)})`;
      return line`${cell("dp", fill)} = min(${via("across", fill.right)}, ${via("vertical", fill.down)}) = ${solved(fill.value)}`;
    }
    case "add-one":
      return line`dp[0][0] + 1 = ${step.deficit} + 1 = ${result(step.answer)}`;
    case "offer": {
      const need = chip(neighbourTone(step.at, step.from), step.arithmetic.next);
      return line`${cell("dp", step.at)} = min(${step.held ?? "∞"}, max(1, ${need} − ${room(step.room)})) = ${result(step.value)}`;
    }
    case "call":
      return line`${call(step.at)} = ${result("?")}`;
    case "recall":
      return line`${call(step.at)} = ${cell("cache", step.at)} = ${chip(neighbourTone(step.at, step.caller), step.value)}`;
    case "guess":
      return line`guess = ⌊(${step.low} + ${step.high}) / 2⌋ = ${result(step.health)}`;
    case "reach": {
      if (step.entering === null) return line`${cell("hp", step.at)} = ${result("✕")}`;
      const entering = either("max", step.left, step.above, step.entering);
      const leaving = step.leaving === null ? line`≤ 0 → ${result("✕")}` : line`= ${result(step.leaving)}`;
      return line`${cell("hp", step.at)} = ${entering} + ${room(step.room)} ${leaving}`;
    }
    case "verdict":
      return step.survived
        ? line`high = ${result(step.high)}`
        : line`low = ${step.health} + 1 = ${result(step.low)}`;
    case "weigh": {
      const before = step.from ? chip(neighbourTone(step.at, step.from), step.before) : pair(step.before);
      return line`${before} + ${room(step.room)} → ${result(step.pair)} ${step.beatenBy ? "✕" : "✓"}`;
    }
    case "choice": {
      const next = step.chosen ? line`;  next = ${either("max", step.right, step.down, "")}` : [];
      return line`need = ${result(step.pair.need)}${next}`;
    }
    case "keep-total": {
      const before = either("max", step.left?.before.total, step.above?.before.total, 0);
      return line`${cell("sums", step.at)} = ${before} + ${room(step.room)} = ${result(step.pair.total)}`;
    }
    case "keep-pair": {
      const added = (before: Term) => line`${before} + ${room(step.room)}`;
      const left = step.left && added(chip("across", step.left.before));
      const above = step.above && added(chip("vertical", step.above.before));
      const ways = left && above ? line`best(${left}, ${above})` : (left ?? above ?? added("(1, 0)"));
      return line`${ways} → ${result(step.pair)}`;
    }
    case "move":
      return line`health = ${options.healthBefore ?? ""} + ${room(here ?? 0)} = ${result(step.health)}`;
    case "limit":
      return [];
  }
}

export function formulaText(terms: readonly Term[]): string {
  return terms.map((term) => (typeof term === "string" ? term : term.text)).join("");
}

/** A narration as one text, for a screen reader. */
export function spoken({ headline, formula, sentence }: Narration): string {
  return `${headline ?? `${formulaText(formula ?? [])}.`} ${sentence}`;
}
