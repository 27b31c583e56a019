// Compare: a method's route beside the best one.

import type { Messages } from "../locales/messages.js";
import { methodOf, traceOf } from "../model/selectors.js";
import type { State } from "../model/state.js";
import { dungeonBoard } from "../screen/boards.js";
import { ENTRANCE } from "../screen/grid.js";
import type { Curve, Marks, Narration, Screen } from "../screen/screen.js";
import type { Route } from "../wasm/internal.js";
import { narrate, say } from "./narration.js";

export function compare(state: State, t: Messages): Screen {
  const { dungeon } = state;
  const { method, family } = methodOf(state);
  const { route, answer, loss } = traceOf(state);
  const { name } = t.methods[method];
  const wrong = family === "wrong";
  const board = (marks: Marks) => dungeonBoard(t, dungeon.rooms(), { knight: ENTRANCE, ...marks }, "edit");
  const curve = ({ health }: Route, name: string, wrong = false): Curve => ({
    health,
    drawn: health.length,
    name,
    wrong,
  });
  // The two ways that it chose between: into the room, or for a greedy choice, out of it.
  const choice: Marks | null = loss && {
    current: loss.at,
    mistake: loss.at,
    sources: [
      { at: loss.kept.via, won: true },
      { at: loss.dropped.via, won: false },
    ],
    outward: loss.criterion === "next-room",
  };
  return {
    boards: [
      {
        ...board({ route: route?.rooms, wrongRoute: wrong, ...choice }),
        title: name,
        note: answer === null ? t.compare.noAnswer : t.compare.needs(answer),
      },
      {
        ...board({ route: dungeon.bestRoute().rooms }),
        id: "best",
        panel: "table",
        title: t.compare.best,
        note: t.compare.needs(dungeon.minHealth()),
      },
    ],
    follow: loss?.at,
    narration: narration(state, t),
    chart: {
      points: dungeon.rows + dungeon.cols,
      curves: [curve(dungeon.bestRoute(), t.compare.best), ...(route ? [curve(route, name, wrong)] : [])],
    },
  };
}

function narration(state: State, t: Messages): Narration {
  const { answer, ending, loss, lossReasons } = traceOf(state);
  const { challenge } = state;
  const truth = state.dungeon.minHealth();
  const words = t.compare;
  if (answer === null || !ending) return { headline: words.stopped, sentence: words.tooSlow(truth) };
  if (methodOf(state).family !== "wrong")
    return { headline: words.agrees(answer), sentence: words.alwaysRight };
  if (loss) {
    const headline = challenge ? words.broken(answer, truth) : say(t, ending.headline);
    return { headline, sentence: say(t, ...lossReasons) };
  }
  if (!challenge) return narrate(t, ending);
  const cleared = challenge === "cleared" ? [words.cleared] : [];
  return { headline: words.stillRight(answer), sentence: t.ui.sentences([...cleared, words.challenge]) };
}
