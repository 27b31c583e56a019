// Answering Predict's questions.

import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { seek } from "../../model/playback.js";
import { checkAnswer, hint, pick, practise, typeAnswer } from "../../model/quiz.js";
import { begunQuizOf, boundsOf, quizOf, shows } from "../../model/selectors.js";
import { flipSign } from "../../model/typing.js";
import { neighbour } from "../../screen/grid.js";
import type { Direction, Position } from "../../wasm/internal.js";
import type { Controls, View } from "../view.js";
import { button, keepFocus, onEnter } from "../widgets.js";
import { STEERING_KEYS } from "./shared.js";

/** Where the focus waits. It is never on a button, which one Enter too many would press. */
function waitsAt({ store: { state } }: View): string {
  const { kind } = quizOf(state).question;
  if (kind === "value") return ".answer";
  if (kind === "pick") return '[data-board=table] [tabindex="0"]';
  return shows(state, "explanation") ? ".explanation" : ".cards";
}

/** Runs the student's action. If another question follows, the focus goes to where it is answered. */
export function inQuiz(view: View, action: () => void): void {
  function asked() {
    const quiz = view.store.state.mode === "predict" && quizOf(view.store.state);
    return quiz && `${quiz.done} ${quiz.question.kind}`;
  }
  const before = asked();
  action();
  const after = asked();
  if (after && after !== before) view.focus(waitsAt(view));
}

function quizButton(view: View, label: string, action: () => void, className = "") {
  return button(label, () => inQuiz(view, action), { className });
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

  onKey(view, { key, repeat }) {
    const { question } = quizOf(view.store.state);
    const way = STEERING_KEYS[key];
    if (question.kind !== "turn" || !way) return false;
    // A key that is held down would answer questions that have not been seen.
    if (!repeat) inQuiz(view, () => turn(view, question.at, way));
    return true;
  },
};

function answerField(view: View) {
  const { store, t } = view;
  const unchecked = () => begunQuizOf(store.state)?.unchecked ?? "";
  function submit() {
    checkAnswer(store);
    view.focus(waitsAt(view));
    if (begunQuizOf(store.state)?.unreadable) view.root.querySelector<HTMLInputElement>(".answer")?.select();
  }
  function flip() {
    typeAnswer(store, flipSign(unchecked()));
    view.focus(".answer");
  }
  return html`
    <input class="answer" aria-label=${t.predict.answer} placeholder="?" inputmode="numeric" enterkeyhint="done" autocomplete="off"
      .value=${live(unchecked())} @keydown=${onEnter(submit)}
      @input=${(event: Event) => typeAnswer(store, (event.target as HTMLInputElement).value)}>
    <button type="button" class="square sign" tabindex="-1" aria-label=${t.ui.board.flipSign} @mousedown=${keepFocus} @click=${flip}>±</button>
    ${button(t.predict.check, submit, { className: "primary" })}`;
}
