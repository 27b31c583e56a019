// What to pass to a function, going by the names of its parameters. Other judges also pass the sizes.

import type { Rows } from "../protocol.js";

/** `zero` is a helper's row or column, which begins at the entrance. */
export type Argument = "dungeon" | "rows" | "cols" | "zero";

const ROWS = /^(n|num|no)?_?(rows|height)$|^(row_?(size|count|len)|h)$/i;
const COLS = /^(n|num|no)?_?(cols|columns|width)$|^(col_?(size|count|len)|w)$/i;
const SIZE = /^[mnMNRC]$/;
const INDEX = /^[ijxy]$/;
const SIZE_OR_INDEX = /^(r|c|row|col|column)$/;

/** Nothing, unless there is one dungeon and the rest come in pairs: a wrong guess would be a false verdict. */
export function argumentsFor(parameters: string[], recursive: boolean): Argument[] | undefined {
  if (parameters.length === 1)
    return SIZE.test(parameters[0] as string) && parameters[0] !== "M" ? undefined : ["dungeon"];
  let sizes = 0;
  const roles = parameters.map((name): Argument => {
    if (ROWS.test(name)) return "rows";
    if (COLS.test(name)) return "cols";
    if (INDEX.test(name) || (recursive && SIZE_OR_INDEX.test(name))) return "zero";
    if (SIZE.test(name) || SIZE_OR_INDEX.test(name)) return sizes++ === 0 ? "rows" : "cols";
    return "dungeon";
  });
  const count = (role: Argument) => roles.filter((other) => other === role).length;
  const paired = count("rows") === count("cols") && count("rows") <= 1 && [0, 2].includes(count("zero"));
  return count("dungeon") === 1 && paired ? roles : undefined;
}

export function valuesOf(roles: Argument[], grid: Rows): unknown[] {
  const values = { dungeon: grid, rows: grid.length, cols: grid[0]?.length, zero: 0 };
  return roles.map((role) => values[role]);
}
