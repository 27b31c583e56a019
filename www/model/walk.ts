// Walk's actions.

import { neighbour, samePlace } from "../screen/grid.js";
import type { Direction, Position } from "../wasm/internal.js";
import { walkOf } from "./selectors.js";
import type { Store } from "./store.js";

export function steer(store: Store, direction: Direction): void {
  const { exits, rooms } = walkOf(store.state);
  if (exits.includes(direction)) follow(store, [...store.state.moves.slice(0, rooms.length - 1), direction]);
}

/** Goes on to a neighbouring room, or back to one that he has passed. */
export function walkTo(store: Store, at: Position): void {
  const { exits, rooms } = walkOf(store.state);
  const way = exits.find((way) => samePlace(neighbour(rooms.at(-1) as Position, way), at));
  const passed = rooms.findIndex((room) => samePlace(room, at));
  if (way) steer(store, way);
  else if (passed >= 0) backTo(store, passed);
}

export function stepBack(store: Store): void {
  backTo(store, Math.max(0, walkOf(store.state).rooms.length - 2));
}

/** Keeps only the first moves. */
export function backTo(store: Store, moves: number): void {
  follow(store, store.state.moves.slice(0, moves));
}

export function setStartHealth(store: Store, health: number): void {
  store.update({ health, reachShown: hasTried(store) });
}

export function showReach(store: Store): void {
  store.update({ reachShown: true });
}

function follow(store: Store, moves: readonly Direction[]): void {
  const cursor = walkOf({ ...store.state, moves }).rooms.at(-1) as Position;
  store.update({ moves, cursor, reachShown: hasTried(store) });
}

function hasTried({ state }: Store): boolean {
  return state.reachShown || walkOf(state).fate !== "walking";
}
