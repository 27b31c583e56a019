// Writing the values that a student's program held.

import type { Shown } from "../../engine/debugger.js";
import { num } from "../../locales/format.js";
import type { Cell } from "../../screen/screen.js";

/** A number from here up is a wall. It would not fit a cell, and would flatten a heat map's colours. */
const WALL = 1e7;

function number(value: number): string {
  if (Number.isFinite(value)) return num(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
  return Number.isNaN(value) ? "NaN" : value > 0 ? "∞" : "−∞";
}

/** `null` is a value that does not exist. */
export function written(value: Shown | null): string {
  if (typeof value === "number") return number(value);
  return Array.isArray(value) ? `(${value.map(number).join(", ")})` : (value ?? "?");
}

/** What a cell of a board shows for a value. */
export function inCell(value: Shown | null): Pick<Cell, "value" | "text"> {
  if (typeof value !== "number") return { value: null, text: value === null ? undefined : written(value) };
  if (Math.abs(value) < WALL) return { value, text: Number.isInteger(value) ? undefined : number(value) };
  const short = value.toExponential(0).replace("+", "").replace("-", "−");
  return { value: null, text: Number.isFinite(value) ? short : number(value) };
}
