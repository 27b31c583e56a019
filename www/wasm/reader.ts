// The reader of free text.

import { reader } from "./reader-module.js";

export { reader };

/** The reading as Rust gives it. The reader must have been loaded. */
export function readText(text: string) {
  const { checkMemory, parse } = reader.bindings();
  // The bindings copy ASCII once. For any other text they go on to a second block of three bytes a character.
  checkMemory(text.length * (/[\u0080-\uffff]/.test(text) ? 4 : 1));
  return parse(text);
}
