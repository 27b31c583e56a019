// Reads one huge text away from the page. It comes in parts, and then `null`.

import { attempt, core, readText } from "../../wasm/internal.js";

async function read(text: string): Promise<void> {
  await core.load();
  const reading = attempt(() => readText(text));
  postMessage(reading, { transfer: reading.value?.grids.map(({ cells }) => cells.buffer) ?? [] });
}

const parts: string[] = [];

addEventListener("message", ({ data: part }: MessageEvent<string | null>) => {
  if (part !== null) parts.push(part);
  // A rejection would never reach the page; a reported error does.
  else read(parts.splice(0).join("")).catch(reportError);
});
