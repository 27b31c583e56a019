// Rust's reasons in a locale's words.

import type { Messages } from "../locales/messages.js";
import { formula } from "../screen/formula.js";
import type { Narration } from "../screen/screen.js";
import type { Explanation, Reason, Statement } from "../wasm/internal.js";

export function say(t: Messages, ...reasons: Reason[]): string {
  const sentence = (reason: Reason) => (t.reasons[reason.code] as (reason: Reason) => string)(reason);
  return t.ui.sentences(reasons.map(sentence));
}

export function narrate(t: Messages, { headline, reasons }: Statement): Narration {
  return { headline: say(t, headline), sentence: say(t, ...reasons) };
}

/** `healthBefore` is the knight's, if the step is a move. */
export function explain(t: Messages, explanation: Explanation, healthBefore?: number): Narration {
  return { formula: formula(explanation, { healthBefore }), sentence: say(t, ...explanation.reasons) };
}
