// A step's numbers, under the names that the listings give them once the step's lines have run.

import { num, pair } from "../locales/format.js";
import type { Explanation, Fill, Pair, Position } from "../wasm/internal.js";
import { neighbourTone, roomKind, type Tone } from "./paint.js";

export interface Variable {
  name: string;
  text: string;
  /** The colour that the same number has on the boards and in the formula. */
  tone?: Tone | undefined;
}

type Value = number | Pair | undefined;
type Values = Record<string, Value | [Value, Tone | undefined]>;

const WAY_TONES = { right: "across", down: "vertical" } as const;
const NO_WAY = { need: Infinity, total: 0 };

const indices = ({ row, col }: Position) => ({ i: row, j: col });
const room = (value: number): Values => ({ room: [value, roomKind(value)] });

function filled(fill: Fill, { arithmetic }: Explanation): Values {
  const next: Values[string] = [arithmetic?.next, fill.chosen ? WAY_TONES[fill.chosen] : undefined];
  // Which side of the princess's room is the way out differs from one listing to another.
  const neighbours: Values = fill.chosen
    ? { right: [fill.right ?? Infinity, "across"], down: [fill.down ?? Infinity, "vertical"] }
    : {};
  return {
    ...indices(fill),
    ...room(fill.room),
    ...neighbours,
    best: next,
    after: next,
    need: arithmetic?.raw,
  };
}

function valuesOf(explanation: Explanation): Values {
  const { step } = explanation;
  switch (step.kind) {
    case "fill":
      return { r: step.row, c: step.col, ...filled(step, explanation), value: step.value };
    case "deficit":
    case "return":
      return filled(step, explanation);
    case "overwrite":
      return filled(step.fill, explanation);
    case "candidates":
      return { ...indices(step.fill), ...room(step.fill.room), right: step.viaRight, down: step.viaDown };
    case "offer": {
      const { at, from, arithmetic } = step;
      const after: Values[string] = [arithmetic.next, neighbourTone(at, from)];
      return { ...indices(from), r: at.row, c: at.col, after, need: arithmetic.raw, value: arithmetic.value };
    }
    case "call":
    case "recall":
      return indices(step.at);
    case "guess":
    case "verdict":
      return { low: step.low, high: step.high, guess: step.health };
    case "reach":
      return {
        ...indices(step.at),
        left: [step.left ?? 0, "across"],
        above: [step.above ?? 0, "vertical"],
        best: step.entering ?? 0,
        health: step.entering === null ? undefined : step.entering + step.room,
      };
    case "weigh":
      return { ...step.pair, highest: (step.beatenBy ?? step.pair).total };
    case "choice":
      return {
        i: step.at.row + Number(step.chosen === "down"),
        j: step.at.col + Number(step.chosen === "right"),
        ...step.pair,
        right: [step.right ?? -Infinity, "across"],
        down: [step.down ?? -Infinity, "vertical"],
      };
    case "keep-total":
      return {
        ...indices(step.at),
        left: [step.left?.before.total, "across"],
        above: [step.above?.before.total, "vertical"],
        ...step.pair,
      };
    case "keep-pair":
      return {
        ...indices(step.at),
        ...room(step.room),
        left: step.left?.after ?? NO_WAY,
        above: step.chosen ? (step.above?.after ?? NO_WAY) : step.pair,
      };
    case "add-one":
    case "move":
    case "limit":
      return {};
  }
}

/** Several listings share a kind of step, so a panel shows only the names that its lit lines use. */
export function variablesOf(explanation: Explanation): Variable[] {
  return Object.entries(valuesOf(explanation)).flatMap(([name, entry]) => {
    const [value, tone] = Array.isArray(entry) ? entry : [entry];
    if (value === undefined) return [];
    const text = typeof value === "number" ? num(value) : pair(value);
    // A wall is no cell, and has no cell's colour.
    if (text.includes("Infinity")) return { name, text: text.replace("Infinity", "∞") };
    return { name, text, tone };
  });
}
