// One element's state, its dungeon, and what follows from the two. Actions change it; views read it.

import {
  type Attempt,
  attempt,
  type FlatGrid,
  type Layer,
  type MethodInfo,
  type Outcome,
  profiles,
  type QuizView,
  type Route,
  readText,
  Scene,
  type Span,
  type Walk,
} from "../engine/internal.js";
import { galleryDungeon } from "./gallery.js";
import { History } from "./history.js";
import { clamp, END, INITIAL, type State } from "./state.js";

export type TextReading = Attempt<ReturnType<typeof readText>>;

/** What the student did that a host page may want to hear of. */
export type Happening =
  { kind: "edit" } | { kind: "answer"; row: number; col: number; given: number; correct: boolean };

type Listener = (happening?: Happening) => void;

/** The largest step that wasm can be told. */
const LAST_STEP = 2 ** 32 - 1;

let allProfiles: MethodInfo[] | undefined;

export function methodProfiles(): MethodInfo[] {
  allProfiles ??= profiles();
  return allProfiles;
}

export class Store {
  readonly history = new History();
  /** The host has tabs for the modes, so a view may offer a jump to another one. */
  hasModeTabs = false;
  /** A host that can start a worker replaces this, to keep huge texts off the main thread. */
  readText = async (text: string): Promise<TextReading> => attempt(() => readText(text));

  #state = INITIAL;
  #scene: Scene | undefined;
  #parked: FlatGrid | undefined;
  readonly #listeners = new Set<Listener>();
  readonly #derived = new Map<string, { key: string; value: unknown }>();

  get state(): Readonly<State> {
    return this.#state;
  }

  update(change: Partial<State>, happening?: Happening): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener(happening);
  }

  subscribe(listener: Listener): void {
    this.#listeners.add(listener);
  }

  get scene(): Scene {
    this.#scene ??= new Scene(this.#parked ?? galleryDungeon("classic"));
    this.#parked = undefined;
    return this.#scene;
  }

  /** Frees the wasm memory. The dungeon comes back when it is next asked for. */
  park(): void {
    this.#parked ??= this.#scene?.grid();
    this.#scene?.free();
    this.#scene = undefined;
    this.#derived.clear();
  }

  /** The method in use: Predict falls back on `table` for those that it cannot ask about. */
  get profile(): MethodInfo {
    const { mode, method } = this.#state;
    const usable = methodProfiles().filter((profile) => mode !== "predict" || profile.predictable);
    return (usable.find((profile) => profile.method === method) ?? usable[0]) as MethodInfo;
  }

  /** The scene, with the method in use. */
  get traced(): Scene {
    const { method } = this.profile;
    this.#derive("method", method, () => this.scene.setMethod(method));
    return this.scene;
  }

  get outcome(): Outcome {
    return this.#derive("outcome", this.profile.method, () => this.traced.outcome());
  }

  get bestRoute(): Route {
    return this.#derive("bestRoute", "", () => this.scene.bestRoute());
  }

  get quiz(): QuizView {
    const { attempt, range, step } = this.#state;
    const [first, last] = range ?? [0, END];
    this.#derive("quiz", `${this.profile.method} ${attempt} ${range}`, () =>
      this.traced.startQuiz(Math.min(Math.max(step, first), LAST_STEP), Math.min(last, LAST_STEP)),
    );
    return this.scene.quiz() as QuizView;
  }

  get startHealth(): number {
    return this.#state.health ?? this.scene.ampleHealth();
  }

  get walk(): Walk {
    return this.scene.walk(this.startHealth, this.#state.moves);
  }

  /** The lowest and highest value of a board. */
  span(layer: Layer): Span {
    const { method } = this.profile;
    return this.#derive(`span ${layer.kind}`, `${method} ${layer.amount}`, () => this.traced.span(layer));
  }

  get length(): number {
    return this.#state.mode === "predict" ? this.quiz.length : this.outcome.length;
  }

  /** The first and last step that can be shown. */
  get bounds(): readonly [number, number] {
    const { length } = this;
    const [first, last] = this.#state.range ?? [0, END];
    return [Math.min(first, length), Math.min(last, length)];
  }

  /** How many steps are done. */
  get step(): number {
    return this.#state.mode === "predict" ? this.quiz.done : clamp(this.#state.step, ...this.bounds);
  }

  /** Computes a value once for each dungeon and key. */
  #derive<T>(name: string, variant: string, compute: () => T): T {
    const key = `${this.#state.revision} ${variant}`;
    if (this.#derived.get(name)?.key !== key) this.#derived.set(name, { key, value: compute() });
    return this.#derived.get(name)?.value as T;
  }
}

/** How the site reaches an element's store without a public property. */
export const stores = new WeakMap<object, Store>();
