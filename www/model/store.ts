// One element's state. The actions in this folder change it; selectors and modes only read it.

import { DungeonEditor } from "./dungeon.js";
import { History } from "./history.js";
import { initialState, type State } from "./state.js";

/** What the student did that a host page may want to hear of. */
export type StudentEvent =
  { kind: "edit" } | { kind: "answer"; row: number; col: number; given: number; correct: boolean };

type Listener = (event?: StudentEvent) => void;

export class Store {
  readonly editor = new DungeonEditor();
  readonly history = new History();
  #state = initialState(this.editor.current);
  readonly #listeners = new Set<Listener>();

  get state(): Readonly<State> {
    return this.#state;
  }

  /** For actions alone. */
  update(change: Partial<State>, event?: StudentEvent): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener(event);
  }

  subscribe(listener: Listener): void {
    this.#listeners.add(listener);
  }
}
