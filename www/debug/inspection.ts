// A finished check, opened up: the debugger on its program, and what the program printed on the dungeon shown.

import type { Printed, Rows } from "../runner/protocol.js";
import type { Run } from "../runner/session.js";
import type { Context } from "./context.js";
import { Debugger } from "./debugger/index.js";

export class Inspection {
  readonly debugger: Debugger;
  printed: Printed | undefined;
  #printedOn: Rows | undefined;
  #first: Rows | undefined;

  /** Nothing, if the run left no program to watch. */
  static of(context: Context, run: Run, changed: () => void): Inspection | undefined {
    const { failure, ending, grid } = run;
    if (failure)
      return new Inspection(context, run, changed, {
        grid: failure.grid,
        clear: failure.clear ?? failure.grid,
        mistake: failure.mistake ?? null,
      });
    if (run.stall?.cause === "endless" && grid)
      return new Inspection(context, run, changed, { grid, clear: grid, mistake: null });
    const runs = ending?.kind === "passed" || run.stall !== undefined;
    return runs ? new Inspection(context, run, changed) : undefined;
  }

  private constructor(
    context: Context,
    private readonly run: Run,
    private readonly changed: () => void,
    failure?: NonNullable<ConstructorParameters<typeof Debugger>[2]["failure"]>,
  ) {
    this.debugger = new Debugger(context, run, failure ? { failure } : {}, () => {
      if (this.#first) this.#follow();
      changed();
    });
  }

  /** The student has put another dungeon in the place of the one that it opened with. */
  get moved(): boolean {
    return this.debugger.grid !== this.#first;
  }

  async open(): Promise<void> {
    await this.debugger.ready;
    this.#first = this.debugger.grid;
    await this.#follow();
  }

  async #follow(): Promise<void> {
    const { grid } = this.debugger;
    if (grid === this.#printedOn || !this.run.prints) return;
    [this.#printedOn, this.printed] = [grid, undefined];
    const printed = await this.run.printed(grid);
    if (grid !== this.#printedOn) return;
    this.printed = printed;
    this.changed();
  }
}
