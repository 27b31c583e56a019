// One element's state. The actions in this folder change it; selectors and modes only read it.

import { DungeonEditor } from "./dungeon.js";
import { History } from "./history.js";
import { Jobs } from "./jobs.js";
import { withinMemory } from "./memory.js";
import { ProgressMemory } from "./progress.js";
import { initialState, type State } from "./state.js";

/** What the student did that a host page may want to hear of. */
export type StudentEvent =
  /** `unsaves` is the id of a saved dungeon whose making has been undone. */
  | { kind: "edit"; unsaves?: string | null }
  | { kind: "answer"; row: number; col: number; given: number; correct: boolean };

type Listener = (event?: StudentEvent) => void;

export class Store {
  readonly editor = new DungeonEditor();
  readonly history = new History();
  readonly jobs = new Jobs((busy) => this.update({ busy }));
  readonly progress = new ProgressMemory();
  #state = initialState(this.editor.current);
  readonly #listeners = new Set<Listener>();

  get state(): Readonly<State> {
    return this.#state;
  }

  /** For actions alone. */
  update(change: Partial<State>, event?: StudentEvent): void {
    const changed = { ...this.#state, ...change };
    const changesView = change.mode || change.method;
    this.#state = change.dungeon || changesView ? withinMemory(changed) : changed;
    // The later action wins over one that is still being got ready.
    if (change.dungeon) this.jobs.drop("dungeon");
    if (changesView) this.jobs.drop("view");
    for (const listener of this.#listeners) listener(event);
  }

  /** For actions alone: an update that is the student's own progress on this dungeon. */
  advance(change: Partial<State>, event?: StudentEvent): void {
    this.progress.remember({ ...this.#state, ...change });
    this.update(change, event);
  }

  subscribe(listener: Listener): void {
    this.#listeners.add(listener);
  }
}
