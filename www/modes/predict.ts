// Predict: the fill stops and asks. A value that is still to be answered is never on the screen.

import type { Messages } from "../locales/messages.js";
import { begunQuizOf, methodOf, quizOf } from "../model/selectors.js";
import type { State } from "../model/state.js";
import { dungeonBoard, tableBoard } from "../screen/boards.js";
import { formula } from "../screen/formula.js";
import { ENTRANCE, onlyCell } from "../screen/grid.js";
import type { Narration, Screen } from "../screen/screen.js";
import type { Feedback, QuizView } from "../wasm/internal.js";
import { say } from "./narration.js";

export function predict(state: State, t: Messages): Screen {
  const { dungeon } = state;
  const quiz = quizOf(state);
  const { question, route } = quiz;
  const asking = question.kind === "value" ? question : undefined;
  const marks = { current: asking?.at, route };
  // The first hint shows where to look, but not which neighbour wins.
  const sources = quiz.hints > 0 ? asking?.explanation.sources.map(({ at }) => ({ at, won: false })) : [];
  const table = tableBoard(t.methods[methodOf(state).method].board, quiz.board, { ...marks, sources });
  const turning = question.kind === "turn" ? "choose" : undefined;
  return {
    boards: [
      dungeonBoard(t, dungeon.rooms(), { ...marks, knight: route.at(-1) ?? ENTRANCE }, turning),
      {
        ...table,
        finished: dungeon.needs(),
        hidesRange: true,
        input: question.kind === "pick" ? "choose" : turning,
      },
    ],
    follow: "at" in question ? question.at : state.cursor,
    close: true,
    narration: ask(t, quiz),
    reply: reply(state, t),
  };
}

function ask(t: Messages, { question, hints, measure }: QuizView): Narration {
  const words = t.predict;
  switch (question.kind) {
    case "value": {
      const { at, explanation } = question;
      if (hints > 1) return { formula: formula(explanation, { unsolved: true }), sentence: words.workItOut };
      const look = explanation.sources.length > 0 ? words.lookAhead : words.lookAtPrincess;
      return { headline: `dp[${at.row}][${at.col}] = ?`, sentence: hints ? look : words.value[measure](at) };
    }
    case "pick":
      return { headline: words.pickTitle, sentence: hints ? words.pickHint : words.pick };
    case "turn":
      return {
        headline: words.turnTitle(question.health),
        sentence: hints ? words.turnHint[measure] : words.turn,
      };
    case "summary": {
      const { asked, unaided, answer, slips } = question;
      const solved = answer === null ? [] : [say(t, { code: "needs", answer })];
      const advice =
        slips.length > 0 ? words.watchOut(slips.map((slip) => t.slips[slip].name)) : words.readyForMore;
      return {
        headline: asked > 0 ? words.score(unaided, asked) : words.nothingToAsk,
        sentence: t.ui.sentences([...solved, advice]),
      };
    }
  }
}

const WRONG: Feedback["kind"][] = ["miscounted", "not-ready", "dies"];

function reply(state: State, t: Messages): Screen["reply"] {
  const { question, feedback } = quizOf(state);
  if (begunQuizOf(state)?.unreadable) return { text: t.problems.wholeNumber, wrong: true };
  if (!feedback || (question.kind === "summary" && feedback.kind === "survives")) return undefined;
  return { text: feedbackText(state, t, feedback), wrong: WRONG.includes(feedback.kind) };
}

function feedbackText(state: State, t: Messages, feedback: Feedback): string {
  const words = t.predict;
  switch (feedback.kind) {
    case "filled":
      return (feedback.revealed ? words.revealed : words.right)(feedback.at, feedback.value);
    case "miscounted":
      return t.ui.sentences([
        words.not(feedback.given),
        feedback.slip ? t.slips[feedback.slip].why : words.tryAgain,
      ]);
    case "ready":
      return words.ready(feedback.at);
    case "not-ready":
      return words.notReady(feedback.at, feedback.missing);
    default: {
      // It quotes the cell, which in a table of deficits is not the need.
      const { board, measure } = quizOf(state);
      const value = board.cells(onlyCell(feedback.at))[0]?.value ?? 0;
      return words[feedback.kind][measure](feedback.at, value, feedback.health);
    }
  }
}
