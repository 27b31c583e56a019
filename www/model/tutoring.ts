// Actions of Predict, Walk and Compare.

import {
  attempt,
  counterexample,
  type Direction,
  type Position,
  type Problem,
  readInteger,
} from "../engine/internal.js";
import { replaceDungeon } from "./editing.js";
import type { Happening, Store } from "./store.js";

export function randomSeed(): number {
  return Math.floor(Math.random() * 100_000);
}

export function neighbour({ row, col }: Position, direction: Direction): Position {
  return direction === "right" ? { row, col: col + 1 } : { row: row + 1, col };
}

export function predict(store: Store, text: string): Problem | undefined {
  const { question } = store.quiz;
  const typed = attempt(() => readInteger(text));
  if (typed.problem || question.kind !== "value") return typed.problem;
  const correct = store.scene.answer(typed.value) === true;
  showQuiz(store, { kind: "answer", ...question.at, given: typed.value, correct });
}

/** Picks the next cell to fill or the knight's next room, whichever is asked. */
export function choose(store: Store, at: Position): void {
  store.scene.choose(at.row, at.col);
  showQuiz(store);
}

export function hint(store: Store): void {
  store.scene.hint();
  showQuiz(store);
}

function showQuiz(store: Store, happening?: Happening): void {
  const { question, done } = store.quiz;
  store.update({ step: done, cursor: "at" in question ? question.at : store.state.cursor }, happening);
}

export function practise(store: Store): void {
  const grid = store.scene.practice(randomSeed());
  if (grid) replaceDungeon(store, () => grid);
}

export function steer(store: Store, direction: Direction): void {
  const { exits, rooms } = store.walk;
  if (exits.includes(direction)) retrace(store, [...store.state.moves.slice(0, rooms.length - 1), direction]);
}

export function stepBack(store: Store): void {
  retrace(store, store.state.moves.slice(0, Math.max(0, store.walk.rooms.length - 2)));
}

export function retrace(store: Store, moves: readonly Direction[]): void {
  const cursor = store.scene.walk(store.startHealth, moves).rooms.at(-1) ?? store.state.cursor;
  store.update({ moves, cursor });
}

export function breakMethod(store: Store): void {
  const grid = counterexample(store.profile.method, randomSeed());
  store.update({ challenge: null });
  if (grid) replaceDungeon(store, () => grid);
}

/** Begins "Break it yourself" on a dungeon that the method still gets right. */
export function startChallenge(store: Store): void {
  const cleared = !!store.outcome.loss;
  if (cleared) replaceDungeon(store, () => ({ rows: 3, cols: 3, cells: new Int32Array(9) }));
  store.update({ challenge: cleared ? "cleared" : "own" });
}
