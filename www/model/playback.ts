// Actions that move the step of whatever timeline is shown.

import { clamp } from "../screen/grid.js";
import { boundsOf, lengthOf, methodOf, stepOf } from "./selectors.js";
import { END } from "./state.js";
import type { Store } from "./store.js";

/** In Predict, this begins the quiz anew. */
export function seek(store: Store, step: number, playing = false): void {
  const { state } = store;
  const within = clamp(step, ...boundsOf(state));
  const change = { step: within === lengthOf(state) ? END : within, playing, inspected: null };
  if (state.mode !== "predict") store.update(change);
  else store.advance({ ...change, quizzes: { ...state.quizzes, [methodOf(state).method]: undefined } });
}

export function stepBy(store: Store, steps: number): void {
  seek(store, stepOf(store.state) + steps);
}

export function play(store: Store): void {
  const { state } = store;
  if (state.mode !== "watch") return;
  const [step, [first, last]] = [stepOf(state), boundsOf(state)];
  // The first step comes at once, so that pressing Play is seen to do something.
  seek(store, step === last ? first : step + 1, true);
}

export function pause(store: Store): void {
  if (store.state.playing) store.update({ playing: false });
}

export function togglePlay(store: Store): void {
  (store.state.playing ? pause : play)(store);
}

export function setSpeed(store: Store, speed: number): void {
  store.update({ speed });
}
