// The latest check, and the sandboxes that checks run in.

import type { Language, Source } from "../runner/protocol.js";
import { Sandbox } from "../runner/sandbox/sandbox.js";
import { Run } from "../runner/session.js";
import type { Context } from "./context.js";
import { Inspection } from "./inspection.js";

export class Checker {
  run: Run | undefined;
  inspection: Inspection | undefined;
  /** The search lasts, or its result is still being opened. */
  busy = false;
  readonly #sandboxes = new Map<Language, Sandbox>();

  constructor(
    private readonly context: Context,
    private readonly onEnd: () => void,
  ) {}

  warm(language: Language): void {
    if (!this.#sandboxes.has(language)) this.#sandboxFor(language).warm();
  }

  async check(source: Source): Promise<void> {
    const { context } = this;
    const previous = this.run?.source.language;
    this.clear();
    // Only Python is slow enough to start to be worth its memory.
    if (previous && previous !== source.language && previous !== "python") this.#sandboxFor(previous).close();
    const run = new Run(source, this.#sandboxFor(source.language));
    [this.run, this.busy] = [run, true];
    await run.check(() => context.drawSoon());
    if (run !== this.run) return;
    this.inspection = Inspection.of(context, run, () => context.drawSoon());
    try {
      await this.inspection?.open();
    } finally {
      if (run === this.run) {
        this.busy = false;
        this.onEnd();
      }
    }
  }

  stop(): void {
    this.run?.stop();
  }

  clear(): void {
    this.inspection?.debugger.dispose();
    this.run?.stop();
    [this.run, this.inspection, this.busy] = [undefined, undefined, false];
  }

  #sandboxFor(language: Language): Sandbox {
    const sandbox =
      this.#sandboxes.get(language) ?? new Sandbox(language, () => this.busy && this.context.drawSoon());
    this.#sandboxes.set(language, sandbox);
    return sandbox;
  }
}
