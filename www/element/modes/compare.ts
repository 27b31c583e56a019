// Compare: a method's route beside the best one.

import { html, nothing } from "lit/html.js";
import type { Route } from "../../engine/internal.js";
import type { Narration } from "../../model/narration.js";
import { ENTRANCE, samePlace } from "../../model/state.js";
import { breakMethod, startChallenge } from "../../model/tutoring.js";
import { dungeonBoard, jumpTo, type Screen, type View } from "../view.js";
import { type Curve, chart } from "../views/chart.js";
import { button } from "../widgets.js";

export function compare(view: View): Screen {
  const { store, t } = view;
  const { outcome, profile, bestRoute } = store;
  const { name } = t.methods[profile.method];
  const narration = verdict(view);
  const shared = { knight: ENTRANCE, alarm: outcome.loss?.at, editable: true };
  const wrong = profile.family === "wrong";
  const curve = (route: Route, name: string, wrong = false): Curve => ({
    health: route.health,
    drawn: route.health.length,
    name,
    wrong,
  });
  const tried = {
    title: name,
    note: t.compare.needs(outcome.answer),
    route: outcome.route?.rooms,
    wrongRoute: wrong,
  };
  const best = {
    title: t.compare.best,
    note: t.compare.needs(store.scene.minHealth()),
    route: bestRoute.rooms,
  };
  return {
    boards: [
      dungeonBoard(view, { ...shared, ...tried }),
      dungeonBoard(view, { ...shared, ...best, id: "best", panel: "table" }),
    ],
    current: outcome.loss?.at,
    narration,
    controls: controls(view),
    chart: chart(
      view,
      [curve(bestRoute, t.compare.best), ...(outcome.route ? [curve(outcome.route, name, true)] : [])],
      nothing,
    ),
  };
}

function verdict({ store, t }: View): Narration {
  const { answer, loss, route } = store.outcome;
  const truth = store.scene.minHealth();
  const words = t.compare;
  const { challenge } = store.state;
  if (answer === null) return { headline: words.stopped, sentence: words.tooSlow(truth) };
  if (store.profile.family !== "wrong")
    return { headline: words.agrees(answer), sentence: words.alwaysRight };
  if (loss) {
    const passes = samePlace(route?.rooms[loss.at.row + loss.at.col], loss.at);
    const sentence = words.loss(loss) + (passes ? "" : words.elsewhere);
    return { headline: (challenge ? words.broken : t.steps.claims)(answer, truth), sentence };
  }
  if (challenge)
    return {
      headline: words.stillRight(answer),
      sentence: (challenge === "cleared" ? words.cleared : "") + words.challenge,
    };
  return { headline: t.steps.claims(answer, truth), sentence: t.steps.judged(answer, truth) };
}

function controls(view: View) {
  const { store, t } = view;
  const words = t.compare;
  const { loss } = store.outcome;
  const disabled = store.profile.family !== "wrong";
  const yourself =
    store.state.challenge && !loss
      ? button(words.giveUp, () => store.update({ challenge: null }))
      : button(words.breakYourself, () => startChallenge(store), { disabled });
  return html`
    ${store.state.readonly ? nothing : [button(words.breakIt, () => breakMethod(store), { className: "primary", disabled }), yourself]}
    ${loss && store.hasModeTabs ? button(words.watchLoss, () => jumpTo(view, { mode: "watch", step: loss.done })) : nothing}`;
}
