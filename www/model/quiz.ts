// Predict's actions. Each is added to the quiz's log, which Rust replays.

import { attempt, type Position, type QuizAction, readInteger } from "../wasm/internal.js";
import { replaceDungeon } from "./editing.js";
import { randomSeed } from "./gallery.js";
import { begunQuizOf, quizOf } from "./selectors.js";
import type { Quiz } from "./state.js";
import type { Store } from "./store.js";

export function typeAnswer(store: Store, text: string): void {
  record(store, null, { unchecked: text });
}

/** Checks what has been typed. With nothing typed, as after one Enter too many, it does nothing. */
export function checkAnswer(store: Store): void {
  const text = begunQuizOf(store.state)?.unchecked ?? "";
  if (text.trim() === "") return;
  const { value } = attempt(() => readInteger(text));
  // The reply quotes a wrong number, so the field is free for the next try.
  if (value !== undefined) record(store, { kind: "answer", value }, { unchecked: "" });
  else record(store, null, { unreadable: true });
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

function record(store: Store, action: QuizAction | null, change: Partial<Quiz> = {}): void {
  const { state } = store;
  if (state.mode !== "predict") return;
  const { log, question: asked, done: doneBefore } = quizOf(state);
  const actions = action ? [...log.actions, action] : log.actions;
  const { question, feedback, done } = state.dungeon.quiz(log.method, log.first, log.last, actions);
  // Text that was typed for one cell is no answer for the next.
  const unchecked = (done === doneBefore && begunQuizOf(state)?.unchecked) || "";
  const quiz = { first: log.first, actions, unchecked, unreadable: false, ...change };
  const event =
    action?.kind === "answer" && asked.kind === "value"
      ? ({ kind: "answer", ...asked.at, given: action.value, correct: feedback?.kind === "filled" } as const)
      : undefined;
  const [place] = [question, asked].filter((question) => "at" in question);
  const quizzes = { ...state.quizzes, [log.method]: quiz };
  store.advance({ quizzes, step: done, cursor: place?.at ?? state.cursor }, event);
}
