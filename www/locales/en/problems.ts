// Rust words its refusals in English itself; other languages word them from the code and its numbers.

import type { Problem, ReadWarning } from "../../wasm/internal.js";

function asSentence(message: string): string {
  return `${message[0]?.toUpperCase()}${message.slice(1)}.`;
}

export const problems = {
  problem({ cause, message }: Problem): string {
    const opensWithQuote = "found" in cause && message.startsWith(String(cause.found));
    return opensWithQuote ? `${message}.` : asSentence(message);
  },
  warning: ({ message }: ReadWarning) => asSentence(message),
  wholeNumber: "Type a whole number.",
  badSetting: (name: string, text: string, examples: string) =>
    `“${text}” is not a valid ${name}. Try: ${examples}.`,
  badDungeon: (reason: string) => `The dungeon could not be read. ${reason}`,
  unreadableFile: "That file could not be opened.",
  fileTooLarge: "That file is larger than 256 MB.",
  noMemory: "There is not enough memory for that. Try a smaller dungeon.",
  noWasm:
    "This playground needs WebAssembly with SIMD. Update the browser, or allow 'wasm-unsafe-eval' in the page's content security policy.",
};
