// A mode is a pure function from a state to a screen.

import type { Messages } from "../locales/messages.js";
import { shows, stepOf } from "../model/selectors.js";
import type { State } from "../model/state.js";
import type { Screen, Timeline } from "../screen/screen.js";
import { compare } from "./compare.js";
import { predict } from "./predict.js";
import { walk } from "./walk.js";
import { methodTimeline } from "./watch.js";

/** What Watch plays. */
export function timelineOf(state: State): Timeline {
  return state.timeline ?? methodTimeline(state);
}

function watch(state: State, t: Messages): Screen {
  return timelineOf(state).frame(stepOf(state), t, state.inspected);
}

const MODES = { watch, predict, walk, compare };

/** The screen, less the boards that the author left out. */
export function screenOf(state: State, t: Messages): Screen {
  const screen = MODES[state.mode](state, t);
  const boards = screen.boards
    .filter(({ panel }) => shows(state, panel))
    .map((board) => (state.readonly && board.input === "edit" ? { ...board, input: undefined } : board));
  return { ...screen, boards, legend: shows(state, "table") ? screen.legend : undefined };
}
