// The clock that moves the step during play.

import { clamp } from "../screen/grid.js";
import { seek } from "./playback.js";
import { boundsOf, lengthOf, stepOf, walkStepsOf } from "./selectors.js";
import type { State } from "./state.js";
import type { Store } from "./store.js";

/** Steps a second at which each sentence can still be read. */
const READING_PACE = 0.9;
const WALKING_PACE = 1.6;
/** At 1×, seconds for all of the work: unhurried while one can follow it, brisk beyond. */
const LONGEST_FOLLOWED = 40;
const LONGEST_SKIMMED = 10;
const MOST_STEPS_FOLLOWED = 400;
const LONGEST_WALK = 4;
const LOOP_REST_MS = 1800;
const FRAME_MS = 16;
/** A tick that comes later than this, as after a sleep, does not make up the time. */
const MOST_LATE_MS = 250;

/** Steps a second from the current step, and the step at which that pace ends. */
function pace(state: State): { rate: number; until: number } {
  const [first, last] = boundsOf(state);
  const walkStart = clamp(lengthOf(state) - walkStepsOf(state), first, last);
  if (stepOf(state) >= walkStart)
    return { rate: state.speed * Math.max(WALKING_PACE, (last - walkStart) / LONGEST_WALK), until: last };
  const steps = walkStart - first;
  const seconds = steps > MOST_STEPS_FOLLOWED ? LONGEST_SKIMMED : LONGEST_FOLLOWED;
  return { rate: state.speed * Math.max(READING_PACE, steps / seconds), until: walkStart };
}

/** Keeps one timer while its store plays and can be seen, and none otherwise. */
export class Clock {
  readonly #store: Store;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The speed that the timer was set for. */
  #speed = 1;
  #visible = false;
  /** The fraction of a step left over from the last tick. */
  #fraction = 0;

  constructor(store: Store) {
    this.#store = store;
    store.subscribe(() => this.#schedule());
  }

  set visible(visible: boolean) {
    this.#visible = visible;
    this.#schedule();
  }

  #schedule(): void {
    const { state } = this.#store;
    const { playing, mode, speed } = state;
    const running = this.#visible && playing && mode === "watch";
    if (!running || speed !== this.#speed) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      this.#speed = speed;
    }
    if (!running || this.#timer !== undefined) return;
    const rest = state.loop ? LOOP_REST_MS / speed : 0;
    const delay = Math.max(FRAME_MS, stepOf(state) === boundsOf(state)[1] ? rest : 1000 / pace(state).rate);
    const start = performance.now();
    this.#timer = setTimeout(
      () => this.#tick(clamp(performance.now() - start, 1, delay + MOST_LATE_MS)),
      delay,
    );
  }

  #tick(elapsed: number): void {
    this.#timer = undefined;
    const store = this.#store;
    const { state } = store;
    const [step, [first, last]] = [stepOf(state), boundsOf(state)];
    if (step === last) {
      seek(store, state.loop ? first : last, state.loop);
      return;
    }
    const { rate, until } = pace(state);
    const due = clamp(this.#fraction + (rate * elapsed) / 1000, 1, until - step);
    this.#fraction = due % 1;
    const next = step + Math.floor(due);
    seek(store, next, next < last || state.loop);
  }
}
