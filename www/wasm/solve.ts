import { orThrow } from "./attempt.js";
import * as wasm from "./built/core/bindings.js";
import { core } from "./core.js";
import { type Grid, toRows, withPacked } from "./grid.js";

export interface Solution {
  minHealth: number;
  /** The health needed on entering each room. */
  table: number[][];
  /** The route that follows the smaller neighbour in the table, down on a tie. */
  route: [row: number, col: number][];
  /** `health[0]` is the start; `health[k + 1]` is after room `route[k]`. */
  health: number[];
}

/** The least health with which the knight can start and still rescue the princess. */
export function minHealth(grid: Grid): number {
  return orThrow(core, () => withPacked(grid, wasm.minHealth));
}

/** The whole table, the route through it and the knight's health on the way. */
export function solve(grid: Grid): Solution {
  const { cols, needs, route } = orThrow(core, () => withPacked(grid, wasm.solve));
  return {
    minHealth: needs[0] as number,
    table: toRows(needs, cols),
    route: route.rooms.map(({ row, col }) => [row, col]),
    health: route.health,
  };
}
