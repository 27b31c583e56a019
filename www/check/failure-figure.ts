// The right table of a failing dungeon.

import { nothing } from "lit/html.js";
import type { Context } from "./context.js";
import { UNLIT } from "./lit-lines.js";
import { figure } from "./pieces.js";
import type { Failure, Rows } from "./protocol.js";
import type { Run } from "./run.js";

export class Debugger {
  readonly ready = Promise.resolve();
  readonly lit = UNLIT;
  readonly grid: Rows;
  headline: string | undefined;
  line: number | undefined;

  constructor(
    _context: Context,
    _run: Run,
    private readonly start: { failure?: Pick<Failure, "grid" | "clear" | "mistake"> },
    _changed: () => void,
  ) {
    this.grid = start.failure?.grid ?? [[0]];
  }

  view() {
    return this.start.failure ? figure(this.grid) : nothing;
  }

  dispose(): void {}
}
