// What is said at one step of a trace, on the page and in an exported figure alike.

import type { Explanation, Frame } from "../engine/internal.js";
import type { Messages } from "../locales/index.js";
import { formula, type Term } from "./formula.js";
import type { Store } from "./store.js";

/** Either a formula or a headline, and one sentence of why. */
export interface Narration {
  headline?: string;
  formula?: Term[];
  sentence: string;
}

export function explain(t: Messages, explanation: Explanation, healthBefore?: number): Narration {
  return { formula: formula(explanation, { healthBefore }), sentence: t.steps.sentence(explanation) };
}

export function narrate(t: Messages, store: Store, { explanation, walked }: Frame): Narration {
  const { method, family } = store.profile;
  const { route } = store.outcome;
  const words = t.methods[method];
  const { example } = store.state;
  if (!explanation && example) return { headline: t.ui.gallery[example], sentence: t.ui.lessons[example] };
  if (!explanation) return { headline: words.motto, sentence: words.idea };
  const { step } = explanation;
  if (step.kind === "limit")
    return { headline: t.steps.stopped(step.steps), sentence: words.limit?.(step) ?? "" };
  if (!route || walked < route.rooms.length) return explain(t, explanation, route?.health[walked - 1]);

  const [answer, truth] = [route.health[0] as number, store.scene.minHealth()];
  if (family !== "wrong") return { headline: t.steps.needs(answer), sentence: t.steps.solved(route, answer) };
  return { headline: t.steps.claims(answer, truth), sentence: t.steps.judged(answer, truth) };
}
