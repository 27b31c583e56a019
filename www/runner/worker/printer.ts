import type { Printed } from "../protocol.js";
import type { Output } from "./runtime.js";

const MOST_CHARACTERS = 20_000;

/** Keeps the start of what the code prints. */
export class Printer implements Output {
  #text = "";

  get wanted(): boolean {
    return this.#text.length <= MOST_CHARACTERS;
  }

  get printed(): Printed {
    return { text: this.#text.slice(0, MOST_CHARACTERS), cut: !this.wanted };
  }

  print(text: string): void {
    if (this.wanted) this.#text += text;
  }
}
