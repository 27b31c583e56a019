// What the page around an element supplies. The site supplies more than a tutorial does.

import { type Attempt, attempt, readText } from "../engine/internal.js";

export type TextReading = Attempt<ReturnType<typeof readText>>;

export interface Host {
  /** It has tabs for the modes, so a button may lead to another one. */
  hasModeTabs: boolean;
  readText(text: string): Promise<TextReading>;
}

export const EMBEDDING_HOST: Host = {
  hasModeTabs: false,
  readText: async (text) => attempt(() => readText(text)),
};
