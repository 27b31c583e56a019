import type { Report } from "../reports.js";

const MOST_CHARACTERS = 4000;

/** Passes on the start of what the code prints as it comes, since an endless loop never returns. */
export class Printer {
  #text = "";

  constructor(private readonly report: (report: Report) => void) {}

  readonly print = (text: string): void => {
    if (text && this.#text.length <= MOST_CHARACTERS) this.#show(this.#text + text);
  };

  clear(): void {
    this.#show("");
  }

  #show(text: string): void {
    this.#text = text;
    this.report({
      kind: "printed",
      text: text.slice(0, MOST_CHARACTERS),
      cut: text.length > MOST_CHARACTERS,
    });
  }
}
