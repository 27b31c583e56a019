// Reads one huge text away from the page.

import { attempt, init, readText } from "../engine/internal.js";

addEventListener("message", async ({ data }: MessageEvent<string>) => {
  await init();
  const reading = attempt(() => readText(data));
  postMessage(reading, { transfer: reading.value?.grids.map(({ cells }) => cells.buffer) ?? [] });
});
