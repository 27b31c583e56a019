// Predict's actions. Each is added to the quiz's log, which Rust replays.

import { attempt, type Position, type QuizAction, readInteger } from "../wasm/internal.js";
import { replaceDungeon } from "./editing.js";
import { randomSeed } from "./gallery.js";
import { quizOf } from "./selectors.js";
import type { Store } from "./store.js";

export function answer(store: Store, text: string): void {
  const { value } = attempt(() => readInteger(text));
  record(store, value === undefined ? null : { kind: "answer", value });
}

/** Picks the next cell to fill or the knight's next room, whichever is asked. */
export function pick(store: Store, at: Position): void {
  record(store, { kind: "choose", at });
}

export function hint(store: Store): void {
  record(store, { kind: "hint" });
}

export function practise(store: Store): void {
  const grid = quizOf(store.state).practice(randomSeed());
  if (grid) replaceDungeon(store, grid);
}

/** `null` is an answer that was not a number. */
function record(store: Store, action: QuizAction | null): void {
  const { state } = store;
  if (state.mode !== "predict") return;
  const { log, question: asked } = quizOf(state);
  const actions = action ? [...log.actions, action] : log.actions;
  const quiz = { method: log.method, first: log.first, actions, unreadable: !action };
  const { question, feedback, done } = quizOf({ ...state, quiz });
  const event =
    action?.kind === "answer" && asked.kind === "value"
      ? ({ kind: "answer", ...asked.at, given: action.value, correct: feedback?.kind === "filled" } as const)
      : undefined;
  const [place] = [question, asked].filter((question) => "at" in question);
  store.update({ quiz, step: done, cursor: place?.at ?? state.cursor }, event);
}
