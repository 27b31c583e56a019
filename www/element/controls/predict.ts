// Answering Predict's questions.

import { html, nothing } from "lit/html.js";
import { seek } from "../../model/playback.js";
import { answer, hint, pick, practise } from "../../model/quiz.js";
import { boundsOf, quizOf } from "../../model/selectors.js";
import { neighbour } from "../../screen/grid.js";
import type { Direction, Position, Question } from "../../wasm/internal.js";
import type { Controls, View } from "../view.js";
import { button, flipSign, keepFocus, onEnter } from "../widgets.js";
import { STEERING_KEYS } from "./shared.js";

const ANSWERED_AT: Record<Question["kind"], string> = {
  value: ".answer",
  pick: '[data-board=table] [tabindex="0"]',
  turn: ".controls button",
  summary: ".controls button",
};

/** Runs the student's action. If another kind of question follows, the focus goes to where it is answered. */
export function inQuiz(view: View, action: () => void): void {
  const kind = () => view.store.state.mode === "predict" && quizOf(view.store.state).question.kind;
  const before = kind();
  action();
  const after = kind();
  if (after && after !== before) view.focus(ANSWERED_AT[after]);
}

/** The buttons change under the pointer, so the second click of a double click was meant for another. */
function quizButton(view: View, label: string, action: () => void, className = "") {
  const isRepeat = (event: Event) => (event as MouseEvent).detail > 1 && isOver(view);
  return button(label, (event) => isRepeat(event) || inQuiz(view, action), { className });
}

function isOver({ store }: View): boolean {
  return quizOf(store.state).question.kind === "summary";
}

function turn({ store }: View, from: Position, way: Direction): void {
  pick(store, neighbour(from, way));
}

export const predict: Controls = {
  buttons(view) {
    const { store, t } = view;
    const words = t.predict;
    const { question, lastHint, done } = quizOf(store.state);
    if (question.kind === "summary") {
      const label = question.slips.length > 0 ? words.practise : words.another;
      return html`${store.state.readonly ? nothing : quizButton(view, label, () => practise(store), "primary")}
        ${quizButton(view, words.again, () => seek(store, 0))}`;
    }
    const ways = (from: Position) =>
      (["right", "down"] as const).map((way) =>
        quizButton(view, t.ui.controls[way], () => turn(view, from, way), "primary"),
      );
    const [first, last] = boundsOf(store.state);
    return html`${question.kind === "value" ? answerField(view) : question.kind === "turn" ? ways(question.at) : nothing}
      ${quizButton(view, lastHint ? words.reveal : words.hint, () => hint(store))}
      <span class="progress trailing">${done - first} / ${last - first}</span>`;
  },

  onKey(view, { key }) {
    const { question } = quizOf(view.store.state);
    const way = STEERING_KEYS[key];
    if (question.kind !== "turn" || !way) return false;
    inQuiz(view, () => turn(view, question.at, way));
    return true;
  },
};

function answerField(view: View) {
  const { store, t } = view;
  const field = () => view.root.querySelector<HTMLInputElement>(".answer");
  function submit() {
    const input = field();
    if (!input) return;
    const text = input.value;
    // The reply quotes a wrong number, so the field is free for the next try.
    input.value = "";
    input.focus();
    inQuiz(view, () => answer(store, text));
    if (store.state.quiz?.unreadable) Object.assign(input, { value: text }).select();
  }
  function flip() {
    const input = field();
    if (input) Object.assign(input, { value: flipSign(input.value) }).focus();
  }
  return html`
    <input class="answer" aria-label=${t.predict.answer} placeholder="?" inputmode="numeric" enterkeyhint="done" autocomplete="off"
      @keydown=${onEnter(submit)}>
    <button type="button" class="square sign" tabindex="-1" aria-label=${t.ui.board.flipSign} @mousedown=${keepFocus} @click=${flip}>±</button>
    ${button(t.predict.check, submit, { className: "primary" })}`;
}
