// "My table": a table that a program in any language printed, and the dungeon that it is for.

import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import { button } from "../element/widgets.js";
import { audit } from "../engine/check.js";
import { attempt, type FlatGrid, readText } from "../engine/internal.js";
import type { Context } from "./context.js";
import { resultCard } from "./pieces.js";
import { type TableCheck, tableResult } from "./table-result.js";

/** In rooms. A larger dungeon of the playground's is named instead of written out. */
const MOST_WRITTEN = 2500;

export class TablePanel {
  /** `null` follows the playground's dungeon. */
  #dungeon: string | null = null;
  #table = "";
  #last: { check: TableCheck; subject: string } | undefined;

  constructor(private readonly context: Context) {}

  view() {
    const { context } = this;
    const words = context.words.table;
    const { dungeon } = context;
    const written = () => (dungeon.rows * dungeon.cols <= MOST_WRITTEN ? dungeon.write("json").trim() : "");
    const last = this.#last?.subject === this.#subject ? this.#last.check : undefined;
    const onKey = (event: KeyboardEvent) =>
      event.key === "Enter" && (event.ctrlKey || event.metaKey) && this.#check();
    const typing = (keep: (text: string) => void) => (event: Event) => {
      keep((event.target as HTMLTextAreaElement).value);
      context.draw();
    };
    return html`<div class="panes">
      <section class="card" @keydown=${onKey}>
        <label><b>${words.dungeon}</b>
          <span class="note">${this.#pasted ? words.pastedDungeon : words.playgroundDungeon(dungeon.rows, dungeon.cols)}</span>
          <textarea rows="4" spellcheck="false" .value=${live(this.#dungeon ?? written())}
            @input=${typing((text) => {
              this.#dungeon = text;
            })}></textarea>
        </label>
        <label><b>${words.table}</b>
          <span class="note">${words.tableNote}</span>
          <textarea rows="8" spellcheck="false" .value=${live(this.#table)}
            @input=${typing((text) => {
              this.#table = text;
            })}></textarea>
        </label>
        <div class="row">${button(words.run, () => this.#check(), { className: "primary" })}</div>
      </section>
      ${resultCard(context.words, last ? tableResult(context, last) : words.waiting)}
    </div>`;
  }

  get #pasted(): string | undefined {
    return this.#dungeon?.trim() || undefined;
  }

  /** A result is shown only while this stays as it was. */
  get #subject(): string {
    return JSON.stringify([this.#pasted ?? this.context.revision, this.#table]);
  }

  #check(): void {
    const check = checkTable(this.#pasted ?? this.context.dungeon.grid(), this.#table);
    this.#last = { check, subject: this.#subject };
    this.context.reveal();
  }
}

function checkTable(dungeon: string | FlatGrid, table: string): TableCheck {
  const reading = attempt(
    (): ReturnType<typeof readText> =>
      typeof dungeon === "string" ? readText(dungeon) : { grids: [dungeon], warnings: [] },
  );
  if (reading.problem) return { unreadable: "dungeon", problem: reading.problem };
  const { grids, warnings } = reading.value;
  const { value, problem } = attempt(() => audit(grids[0], table));
  return problem ? { unreadable: "table", problem } : { grid: grids[0], warnings, audit: value };
}
