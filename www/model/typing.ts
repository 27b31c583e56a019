// Actions on the room that is being typed into. `commitTyping` in editing.ts makes an edit of it.

import type { Position } from "../wasm/internal.js";
import { commitTyping, setRoom } from "./editing.js";
import type { Store } from "./store.js";

/** `replacesAll` says that the text was typed over all that the room's field held. */
export function typeInRoom(store: Store, at: Position, text: string, replacesAll = false): void {
  const sign = replacesAll && /^\p{Nd}/u.test(text) ? (store.state.typing?.nextSign ?? "") : "";
  store.update({ typing: { at, text: sign + text }, refused: null });
}

export function cancelTyping(store: Store): void {
  store.update({ typing: null, refused: null });
}

/**
 * The ± key. It flips what has been typed. Before any typing it flips the room, and is also the minus
 * sign of the digits that follow, whichever sign the room had.
 */
export function flipRoomSign(store: Store, at: Position): void {
  const { typing, dungeon } = store.state;
  if (typing && typing.nextSign === undefined) {
    typeInRoom(store, at, flipSign(typing.text));
    return;
  }
  const value = 0 - (dungeon.room(at) ?? 0);
  setRoom(store, at, value);
  const nextSign = typing?.nextSign ? "" : "-";
  store.update({
    typing: { at, text: value === 0 ? `${nextSign}0` : String(value), nextSign },
    refused: null,
  });
}

export function nudgeRoom(store: Store, at: Position, by: number): void {
  if (!commitTyping(store)) return;
  const problem = setRoom(store, at, (store.state.dungeon.room(at) ?? 0) + by);
  if (problem) store.update({ refused: { at, problem } });
}

export function flipSign(text: string): string {
  return /^\s*[-−－]/.test(text) ? text.replace(/[-−－]/, "") : `-${text.replace(/^\s*\+/, "")}`;
}
