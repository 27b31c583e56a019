// A student's program, watched on one dungeon after another.

import { html, nothing } from "lit/html.js";
import { button } from "../../element/widgets.js";
import { num } from "../../locales/format.js";
import type { Answer, Rows } from "../../runner/protocol.js";
import { MOST_NUMBERS, type Recording } from "../../runner/recording.js";
import { PROBE_LIMIT, type ProgramStudy, probes, study, timeline } from "../../wasm/debugger.js";
import { type FlatGrid, type Mistake, packed } from "../../wasm/internal.js";
import type { Context } from "../context.js";
import { worded } from "../messages.js";
import { awayFromForward } from "../table-result.js";
import { DungeonChoice, type FailingDungeons } from "./dungeon-choice.js";
import { type Said, said } from "./finding.js";
import { Player } from "./player.js";

import { written } from "./values.js";

/** Each run is of a freshly loaded program. */
export interface Program {
  source: { code: string };
  record(grids: Rows[], limit: number): Promise<Recording[]>;
  /** Without recording; `null` if it stalls. */
  answer(grid: Rows): Promise<Answer | null>;
}

/** No change to one line mends these. */
const IDEAS: (Mistake | null | undefined)[] = [
  "forward",
  "forward-by-need",
  "greedy",
  "best-sum",
  "four-directions",
];
/** Enough for a binary search, and soon reached by a loop that never ends. */
const NUMBERS_A_ROOM = 3000;

/** In rows. A taller dungeon gets taller boards, though the page must then scroll. */
const TALL = 5;

export class Debugger {
  /** It never rejects: a run that cannot be recorded is said to be so. */
  readonly ready: Promise<void>;
  grid: Rows;
  readonly #choice: DungeonChoice;
  readonly #isIdea: boolean;
  #study: ProgramStudy | undefined;
  #player: Player | undefined;
  /** What a run that crashed or was cut comes to without recording. */
  #answer: Answer | null | undefined;
  #status: "recording" | "failed" | undefined;
  /** Counts requests, so that a late recording is dropped. */
  #request = 0;

  constructor(
    private readonly context: Context,
    private readonly program: Program,
    private readonly start: { failure?: FailingDungeons & { mistake?: Mistake | null | undefined } },
    private readonly changed: () => void,
  ) {
    this.#isIdea = IDEAS.includes(start.failure?.mistake);
    this.#choice = new DungeonChoice(context, start.failure, (grid) => this.#show(grid));
    this.grid = this.#choice.first;
    // Not at once, since `changed` may use the object that is being made.
    this.ready = Promise.resolve().then(() => this.#show(this.grid));
  }

  get headline(): string | undefined {
    return this.#isIdea ? this.context.words.player.findings.idea : this.#said?.headline;
  }

  /** The line that the finding names. */
  get line(): number | undefined {
    const { finding, frame } = this.#player?.opening ?? {};
    const namesLine = finding && finding.kind !== "forward" && finding.kind !== "unexplained";
    return namesLine ? frame?.lines[0] : undefined;
  }

  /** The editor's lines at the step that is shown. */
  get lit(): { current: number[]; wrong: boolean; fed: number[] } {
    const { frame, isAtFinding = false } = this.#player?.now ?? {};
    return {
      current: frame?.lines ?? [],
      wrong: isAtFinding && this.line !== undefined,
      fed: frame?.fed ?? [],
    };
  }

  view() {
    const { context } = this;
    const words = context.words.player;
    const player = this.#player;
    const isForward = player?.opening.finding?.kind === "forward";
    const reading = player?.opening.summary.table?.reading;
    const back = player && this.line !== undefined && button(words.toFinding, () => player.returnToFinding());
    return html`<div class="debugger ${this.grid.length > TALL ? "tall" : ""}" aria-busy=${this.#status === "recording"}>
      ${this.#choice.view()}
      <p class="finding" role="status">${this.#status ? words[this.#status] : [this.#outcome(), this.#said?.sentence].join(words.space)}</p>
      ${player ? html`<code class="current-line">${this.#currentLine()}</code>${player.element}` : nothing}
      ${player ? html`<div class="row">${back || nothing}<p class="note">${reading ? words.readAs(context.words.table.meaning(reading)) : nothing}</p></div>` : nothing}
      ${isForward ? awayFromForward(context, packed(this.grid) as FlatGrid) : nothing}
    </div>`;
  }

  dispose(): void {
    this.#request++;
    this.#player?.free();
    this.#study?.free();
    this.#player = this.#study = undefined;
  }

  get #said(): Said | undefined {
    const { finding, frame } = this.#player?.opening ?? {};
    return finding && frame ? said(this.context, finding, frame) : undefined;
  }

  #currentLine() {
    const { current } = this.lit;
    const lines = this.program.source.code.split("\n");
    return html`<b>${current[0]}</b> ${current.map((line) => lines[line - 1]?.trim()).join(" ")}`;
  }

  #outcome(): string {
    const words = this.context.words.player.outcomes;
    const summary = this.#player?.opening.summary;
    if (!summary) return "";
    const answer = summary.answer ?? this.#answer;
    const expected = num(summary.expected);
    if (answer === summary.expected) return words.right(expected);
    if (answer === null || answer === undefined) return words.none(expected);
    if (typeof answer !== "object" || Array.isArray(answer)) return words.wrong(written(answer), expected);
    if (answer.kind !== "thrown") return words.none(expected);
    return words.threw(worded(this.context.words, answer.message), expected);
  }

  async #show(grid: Rows): Promise<void> {
    const request = ++this.#request;
    const isCurrent = () => request === this.#request;
    this.#status = "recording";
    this.changed();
    try {
      const samples = this.#study ? [] : await this.program.record(probes(), PROBE_LIMIT);
      const limit = Math.min(MOST_NUMBERS, PROBE_LIMIT + NUMBERS_A_ROOM * grid.flat().length);
      const [recording] = isCurrent() ? await this.program.record([grid], limit) : [];
      if (!isCurrent()) return;
      if (!recording) throw new Error("nothing was recorded");
      this.#study ??= study(samples);
      this.#player?.free();
      const run = timeline(this.#study, grid, recording);
      const blames = !this.#isIdea || recording.ending !== "returned";
      this.#player = new Player(this.context, grid, run, blames, this.changed);
      [this.grid, this.#status, this.#answer] = [grid, undefined, undefined];
      // The failure that the check found has been described already, and may be a stall.
      const { failure } = this.start;
      if (recording.ending !== "returned" && grid !== failure?.grid && grid !== failure?.clear)
        this.#finish(grid, isCurrent);
    } catch {
      if (!isCurrent()) return;
      this.#player?.free();
      [this.#player, this.#status] = [undefined, "failed"];
    }
    this.changed();
  }

  async #finish(grid: Rows, isCurrent: () => boolean): Promise<void> {
    const answer = await this.program.answer(grid).catch(() => null);
    if (!isCurrent()) return;
    this.#answer = answer;
    this.changed();
  }
}
