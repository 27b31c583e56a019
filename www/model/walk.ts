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

/** A start that kills him is not a try: it may be the first digit of a larger one. */
export function setStartHealth(store: Store, health: number): void {
  store.advance({ health });
}

export function showReach(store: Store): void {
  store.advance({ reachShown: true });
}

function follow(store: Store, moves: readonly Direction[]): void {
  const { rooms, fate } = walkOf({ ...store.state, moves });
  const hasTried = rooms.length > 1 && fate !== "walking";
  store.advance({ moves, cursor: rooms.at(-1) as Position, reachShown: store.state.reachShown || hasTried });
}
