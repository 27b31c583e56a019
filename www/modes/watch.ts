// Watch: a method's trace as a timeline.

import type { Messages } from "../locales/messages.js";
import { methodOf, traceOf, walkStepsOf } from "../model/selectors.js";
import type { State } from "../model/state.js";
import { dungeonBoard, tableBoard } from "../screen/boards.js";
import { ENTRANCE, samePlace } from "../screen/grid.js";
import { rangeOf } from "../screen/range.js";
import type { Chart, Narration, Screen, Timeline } from "../screen/screen.js";
import { variablesOf } from "../screen/variables.js";
import type { Frame, Position } from "../wasm/internal.js";
import { explain, narrate } from "./narration.js";
import { stripOf } from "./strip.js";

export function methodTimeline(state: State): Timeline {
  return {
    length: traceOf(state).length,
    walkSteps: walkStepsOf(state),
    frame: (step, t, inspected) => screenAt(state, step, t, inspected),
  };
}

function screenAt(state: State, step: number, t: Messages, inspected: Position | null): Screen {
  const { dungeon } = state;
  const { method, family } = methodOf(state);
  const trace = traceOf(state);
  // A trace may keep only the board that was read last, so the finished one is measured before this step's is made.
  rangeOf({ holds: "values", source: trace.finished });
  const frame = trace.frame(step);
  const origin = inspected && trace.origin(inspected, step);
  const shown = origin ?? frame.explanation;
  const route = trace.route?.rooms.slice(0, frame.walked) ?? [];
  const shared = { current: frame.walked > 0 && !origin ? null : shown?.at, wrongRoute: family === "wrong" };
  const onDungeon = {
    ...shared,
    route,
    knight: route.at(-1) ?? ENTRANCE,
    tightest: route[trace.route?.tightest ?? -1],
  };
  const onTable = { ...shared, route: origin ? [] : route, slides: !origin };
  // A choice is made on the rooms' own values, so its arrows belong on the dungeon.
  const arrows = { sources: shown?.sources, outward: shown?.step.kind === "choice" };
  const table = tableBoard(
    t.methods[method].board,
    trace.board(step),
    arrows.outward ? onTable : { ...onTable, ...arrows },
  );
  // Offers are made to one cell, and would pass for those of another that is pointed at.
  const hidesOffers =
    frame.structure?.kind === "pairs" && origin && !samePlace(origin.at, frame.explanation?.at);
  const structure: Frame["structure"] = hidesOffers
    ? { kind: "pairs", skipped: 0, offers: [] }
    : frame.structure;
  return {
    boards: [
      dungeonBoard(t, dungeon.rooms(), arrows.outward ? { ...onDungeon, ...arrows } : onDungeon, "edit"),
      {
        ...table,
        lookNote: t.methods[method].lookNote,
        finished: trace.finished,
        flashes: dungeon.needs(),
        input: "inspect",
      },
    ],
    follow: frame.explanation?.at,
    strip: structure ? stripOf(t, structure) : undefined,
    narration: origin ? explain(t, origin) : narration(state, t, frame),
    code: { method, cues: shown?.cues ?? [], variables: shown ? variablesOf(shown) : [], cost: frame.cost },
    chart: chart(state, t, frame),
  };
}

function narration(state: State, t: Messages, { explanation, walked }: Frame): Narration {
  const { example } = state;
  const words = t.methods[methodOf(state).method];
  const { route, ending } = traceOf(state);
  if (!explanation && example) return { headline: t.ui.gallery[example], sentence: t.ui.lessons[example] };
  if (!explanation) return { headline: words.motto, sentence: words.idea };
  const { step } = explanation;
  if (step.kind === "limit")
    return { headline: t.ui.stopped(step.steps), sentence: words.limit?.(step) ?? "" };
  if (ending && walked === route?.rooms.length) return narrate(t, ending);
  return explain(t, explanation, route?.health[walked - 1]);
}

function chart(state: State, t: Messages, { walked }: Frame): Chart {
  const { route } = traceOf(state);
  const points = state.dungeon.rows + state.dungeon.cols;
  if (!route || walked === 0) return { points, curves: [], note: t.ui.chart.waiting };
  const { health, rooms, tightest } = route;
  const lowest = tightest + 1;
  return {
    points,
    curves: [{ health, drawn: walked + 1, lowest, wrong: methodOf(state).family === "wrong" }],
    note:
      walked < lowest
        ? undefined
        : t.ui.chart.tightest(rooms[tightest] as Position, health[lowest] as number),
  };
}
