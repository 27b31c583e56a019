// Writing the values that a student's program held.

import { num } from "../../locales/format.js";
import type { Cell } from "../../screen/screen.js";
import type { Shown } from "../../wasm/debugger.js";

/** A number from here up stands for infinity. It would not fit a cell, and would flatten a heat map's colours. */
const TOO_LARGE_FOR_A_CELL = 1e7;

function number(value: number): string {
  // A Recording has rounded it, so its last digits may not be the program's.
  if (Number.isFinite(value) && Math.abs(value) > Number.MAX_SAFE_INTEGER) return exponential(value, 2);
  if (Number.isFinite(value)) return num(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
  return Number.isNaN(value) ? "NaN" : value > 0 ? "∞" : "−∞";
}

function exponential(value: number, decimals: number): string {
  return value.toExponential(decimals).replace("+", "").replace("-", "−");
}

/** `null` is a value that does not exist. */
export function written(value: Shown | null): string {
  if (typeof value === "number") return number(value);
  return Array.isArray(value) ? `(${value.map(number).join(", ")})` : (value ?? "?");
}

/** What a cell of a board shows for a value. */
export function inCell(value: Shown | null): Pick<Cell, "value" | "text"> {
  if (typeof value !== "number") return { value: null, text: value === null ? undefined : written(value) };
  if (Math.abs(value) < TOO_LARGE_FOR_A_CELL)
    return { value, text: Number.isInteger(value) ? undefined : number(value) };
  return { value: null, text: Number.isFinite(value) ? exponential(value, 0) : number(value) };
}
