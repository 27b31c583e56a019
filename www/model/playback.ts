// Actions that move the step, and the clock that moves it during play.

import type { Method } from "../engine/internal.js";
import { clamp, END, type Mode } from "./state.js";
import type { Store } from "./store.js";

/** Steps a second at which each sentence can still be read. */
const READING_PACE = 0.9;
const WALKING_PACE = 1.6;
/** At 1×, seconds for all of a method's work: unhurried while one can follow it, brisk beyond. */
const LONGEST_FOLLOWED = 40;
const LONGEST_SKIMMED = 10;
const MOST_STEPS_FOLLOWED = 400;
const LONGEST_WALK = 4;
const LOOP_REST_MS = 1800;
const FRAME_MS = 16;

export function seek(store: Store, step: number, playing = false): void {
  const within = clamp(step, ...store.bounds);
  const attempt = store.state.attempt + Number(store.state.mode === "predict");
  store.update({ step: within === store.length ? END : within, playing, attempt, inspected: null });
}

export function play(store: Store): void {
  if (store.state.mode !== "watch") return;
  const [first, last] = store.bounds;
  // The first step comes at once, so that pressing Play is seen to do something.
  seek(store, store.step === last ? first : store.step + 1, true);
}

export function pause(store: Store): void {
  if (store.state.playing) store.update({ playing: false });
}

export function togglePlay(store: Store): void {
  (store.state.playing ? pause : play)(store);
}

/** The student turns to another mode or method, which begins at its beginning. A quiz resumes. */
export function turnTo(
  store: Store,
  choice: { mode?: Mode; method?: Method; step?: number; health?: number },
): void {
  store.update({
    step: 0,
    playing: false,
    moves: [],
    inspected: null,
    challenge: null,
    example: null,
    ...choice,
  });
}

/** Steps a second from the current step, and the step at which that pace ends. */
function pace(store: Store): { rate: number; until: number } {
  const [first, last] = store.bounds;
  const { length, route } = store.outcome;
  const walkStart = clamp(length - (route?.rooms.length ?? 0), first, last);
  const { speed } = store.state;
  if (store.step >= walkStart) {
    return { rate: speed * Math.max(WALKING_PACE, (last - walkStart) / LONGEST_WALK), until: last };
  }
  const steps = walkStart - first;
  const seconds = steps > MOST_STEPS_FOLLOWED ? LONGEST_SKIMMED : LONGEST_FOLLOWED;
  return { rate: speed * Math.max(READING_PACE, steps / seconds), until: walkStart };
}

/** Keeps one timer while its store plays and can be seen, and none otherwise. */
export class Clock {
  readonly #store: Store;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The speed that the timer was set for. */
  #speed = 1;
  #visible = false;
  /** The fraction of a step left over from the last tick. */
  #owed = 0;

  constructor(store: Store) {
    this.#store = store;
    store.subscribe(() => this.#wind());
  }

  set visible(visible: boolean) {
    this.#visible = visible;
    this.#wind();
  }

  #wind(): void {
    const store = this.#store;
    const { playing, mode, speed } = store.state;
    const running = this.#visible && playing && mode === "watch";
    if (!running || speed !== this.#speed) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      this.#speed = speed;
    }
    if (running && this.#timer === undefined) {
      const resting = store.step === store.bounds[1];
      const rest = store.state.loop ? LOOP_REST_MS / speed : 0;
      const delay = resting ? rest : Math.max(FRAME_MS, 1000 / pace(store).rate);
      const wound = performance.now();
      this.#timer = setTimeout(() => this.#tick(Math.min(performance.now() - wound, delay + 250)), delay);
    }
  }

  #tick(elapsed: number): void {
    this.#timer = undefined;
    const store = this.#store;
    const [first, last] = store.bounds;
    if (store.step === last) {
      seek(store, store.state.loop ? first : last, store.state.loop);
      return;
    }
    const { rate, until } = pace(store);
    const due = this.#owed + (rate * elapsed) / 1000;
    const steps = Math.max(1, Math.floor(due));
    this.#owed = Math.max(0, due - steps);
    const next = Math.min(store.step + steps, until);
    seek(store, next, next < last || store.state.loop);
  }
}
