// Watch: a method's trace, played or stepped through.

import { html, nothing } from "lit/html.js";
import type { Position } from "../../engine/internal.js";
import { explain, narrate } from "../../model/narration.js";
import { ENTRANCE } from "../../model/state.js";
import { type Board, dungeonBoard, jumpTo, type Screen, shows, type View } from "../view.js";
import { aside } from "../views/aside.js";
import { chart } from "../views/chart.js";
import { code } from "../views/code.js";
import { onTransportKey, transport } from "../views/transport.js";
import { button } from "../widgets.js";

/** An exported animation asks for other steps than the one on screen. */
export function watch(view: View, step = view.store.step): Screen {
  const { store, t } = view;
  const { state, profile, outcome } = store;
  const frame = store.traced.frame(step);
  const origin = state.inspected && store.traced.origin(state.inspected.row, state.inspected.col, step);
  const shown = origin ?? frame.explanation;
  const narration = origin ? explain(t, origin) : narrate(t, store, frame);
  const walking = frame.walked > 0 && !origin;
  const route = outcome.route?.rooms.slice(0, frame.walked) ?? [];
  const marks = { current: walking ? null : shown?.at, wrongRoute: profile.family === "wrong" };
  const tightest = route[outcome.route?.tightest ?? -1];
  const [title, note] = t.methods[profile.method].board;
  const table: Board = {
    ...marks,
    id: "table",
    panel: "table",
    title,
    note,
    layer: { kind: "trace", amount: Math.min(step, frame.workSteps) },
    extremes: { kind: "trace", amount: frame.workSteps },
    sources: shown?.sources,
    route: origin ? [] : route,
    inspectable: true,
  };
  // A choice is made on the rooms' own values, so its arrows belong on the dungeon.
  const looksAtRooms = shown?.step.kind === "choice";
  const dungeon = { ...marks, route, knight: route.at(-1) ?? ENTRANCE, alarm: tightest, editable: true };
  return {
    boards: looksAtRooms
      ? [dungeonBoard(view, { ...dungeon, sources: shown.sources, outward: true }), { ...table, sources: [] }]
      : [dungeonBoard(view, dungeon), table],
    current: frame.explanation?.at,
    strip: frame.structure ? aside(view, frame.structure) : undefined,
    narration,
    controls: transport(view),
    ...(shows(view, "code") && { code: code(view, shown?.cues ?? [], frame.cost) }),
    ...(shows(view, "chart") && { chart: routeChart(view, frame.walked, tightest) }),
    onKey: (event) => onTransportKey(store, event),
  };
}

function routeChart(view: View, walked: number, tightest: Position | undefined) {
  const { store, t } = view;
  const { route } = store.outcome;
  if (!route || walked === 0)
    return chart(view, [], html`<span class="note waiting">${t.ui.chart.waiting}</span>`);
  const worst = route.tightest + 1;
  const less = store.scene.minHealth() - 1;
  const tryLess = () => jumpTo(view, { mode: "walk", health: less });
  return chart(
    view,
    [{ health: route.health, drawn: walked + 1, worst, wrong: store.profile.family === "wrong" }],
    html`<span class="note">${tightest ? t.ui.chart.tightest(tightest, route.health[worst] as number) : nothing}</span>
      ${store.hasModeTabs && less > 0 && walked === route.rooms.length ? button(t.ui.chart.tryWith(less), tryLess) : nothing}`,
  );
}
