// Reads one huge text away from the page.

import { attempt, reader, readText } from "../engine/internal.js";

async function read(text: string): Promise<void> {
  await reader.load();
  const reading = attempt(() => readText(text));
  postMessage(reading, { transfer: reading.value?.grids.map(({ cells }) => cells.buffer) ?? [] });
}

// A rejection would never reach the page; a reported error does.
addEventListener("message", ({ data }) => read(data).catch(reportError));
