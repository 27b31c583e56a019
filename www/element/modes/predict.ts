// Predict: the fill stops and asks. A value that is still to be answered is never drawn.

import { html, nothing } from "lit/html.js";
import type { Direction, Position, QuizView } from "../../engine/internal.js";
import { formula } from "../../model/formula.js";
import type { Narration } from "../../model/narration.js";
import { seek } from "../../model/playback.js";
import { ENTRANCE } from "../../model/state.js";
import { choose, hint, neighbour, practise, predict as submit } from "../../model/tutoring.js";
import { type Board, dungeonBoard, type Screen, type View } from "../view.js";
import { button, flipSign, keepFocus, onEnter } from "../widgets.js";
import { STEERING } from "./walk.js";

export function predict(view: View): Screen {
  const { store, t } = view;
  const { quiz } = store;
  const { question, feedback, route } = quiz;
  const asking = question.kind === "value" ? question : undefined;
  const pick = (at: Position) => act(view, () => choose(store, at));
  const [title, note] = t.methods[store.profile.method].board;
  const table: Board = {
    id: "table",
    panel: "table",
    title,
    note,
    layer: { kind: "quiz", amount: quiz.done },
    extremes: { kind: "needs", amount: 0 },
    current: asking?.at,
    // The first hint shows where to look, but not which neighbour wins.
    sources: quiz.hints > 0 ? asking?.explanation.sources.map(({ at }) => ({ at, won: false })) : [],
    route,
    choose: question.kind === "pick" || question.kind === "turn" ? pick : undefined,
  };
  const dungeon = { current: asking?.at, route, knight: route.at(-1) ?? ENTRANCE };
  const narration = ask(view, quiz);
  const { complaint } = view.scratch;
  const reply =
    complaint && !complaint.at
      ? complaint.say(t)
      : feedback && !(question.kind === "summary" && feedback.kind === "survives")
        ? t.predict.feedback(feedback)
        : "";
  const wrong = !!complaint || ["miscounted", "not-ready", "dies"].includes(feedback?.kind ?? "");
  return {
    boards: [dungeonBoard(view, { ...dungeon, choose: question.kind === "turn" ? pick : undefined }), table],
    current: "at" in question ? question.at : undefined,
    close: true,
    narration,
    reply: reply ? { text: reply, wrong } : undefined,
    controls: controls(view, quiz),
    onKey({ key }) {
      if (question.kind !== "turn" || !STEERING[key]) return false;
      pick(neighbour(question.at, STEERING[key]));
      return true;
    },
  };
}

function ask({ t }: View, { question, hints, floor }: QuizView): Narration {
  const words = t.predict;
  switch (question.kind) {
    case "value": {
      const { at, explanation } = question;
      if (hints > 1) return { formula: formula(explanation, { unsolved: true }), sentence: words.workItOut };
      const look = explanation.sources.length > 0 ? words.lookAhead : words.lookAtPrincess;
      return { headline: `dp[${at.row}][${at.col}] = ?`, sentence: hints ? look : words.value(at, floor) };
    }
    case "pick":
      return { headline: words.pickTitle, sentence: hints ? words.pickHint : words.pick };
    case "turn":
      return {
        headline: words.turnTitle(question.health),
        sentence: hints ? words.turnHint(floor) : words.turn,
      };
    case "summary":
      return {
        headline: words.score(question.unaided, question.asked),
        sentence: words.summary(question.answer, question.slips),
      };
  }
}

/** Runs the student's action. If another kind of question follows, the focus goes to where it is answered. */
function act(view: View, action: () => void): void {
  const before = view.store.quiz.question.kind;
  view.jot({ complaint: null });
  action();
  const { kind } = view.store.quiz.question;
  if (kind === before) return;
  view.focus(
    {
      value: ".answer",
      pick: '[data-board=table] [tabindex="0"]',
      turn: ".controls button",
      summary: ".controls button",
    }[kind],
  );
}

function controls(view: View, { question, lastHint, done }: QuizView) {
  const { store, t } = view;
  const words = t.predict;
  if (question.kind === "summary") {
    const fresh = button(
      question.slips.length ? words.practise : words.another,
      () => act(view, () => practise(store)),
      { className: "primary" },
    );
    return html`${store.state.readonly ? nothing : fresh}${button(words.again, () => act(view, () => seek(store, 0)))}`;
  }
  const go = (from: Position, way: Direction) =>
    button(t.ui.controls[way], () => act(view, () => choose(store, neighbour(from, way))), {
      className: "primary",
    });
  const answering =
    question.kind === "value"
      ? answerField(view)
      : question.kind === "turn"
        ? [go(question.at, "right"), go(question.at, "down")]
        : nothing;
  const [first, last] = store.bounds;
  return html`${answering}
    ${button(lastHint ? words.reveal : words.hint, () => act(view, () => hint(store)))}
    <span class="progress trailing">${done - first} / ${last - first}</span>`;
}

function answerField(view: View) {
  const { store, t } = view;
  const field = () => view.root.querySelector(".answer") as HTMLInputElement;
  function onSubmit() {
    const input = field();
    act(view, () => {
      const { done } = store.quiz;
      if (submit(store, input.value)) view.jot({ complaint: { say: (t) => t.problems.wholeNumber } });
      if (store.quiz.done > done) input.value = "";
      else input.select();
    });
  }
  function flip() {
    field().value = flipSign(field().value);
    field().focus();
  }
  return html`
    <input class="answer" aria-label=${t.predict.answer} placeholder="?" inputmode="numeric" enterkeyhint="done" autocomplete="off"
      @keydown=${onEnter(onSubmit)}>
    <button type="button" class="square sign" tabindex="-1" aria-label=${t.ui.board.flipSign} @mousedown=${keepFocus} @click=${flip}>±</button>
    ${button(t.predict.check, onSubmit, { className: "primary" })}`;
}
