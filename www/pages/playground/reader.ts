import { EMBEDDING_HOST, type TextReading } from "../../model/host.js";
import { awaiting, type Work } from "../../model/work.js";

/** Below this many characters, reading takes less time than starting a worker. */
const HUGE = 1_000_000;
/** A message is copied, and this many characters take a few milliseconds. */
const MOST_IN_MESSAGE = 2_000_000;

/** A huge text is read in a worker, which also keeps it out of the page's wasm memory, which never shrinks. */
export function* readText(parts: string[]): Work<TextReading> {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const reading = length < HUGE ? undefined : yield* readInWorker(parts);
  return reading ?? (yield* EMBEDDING_HOST.readText(parts));
}

/** Gives nothing if the worker fails. */
function* readInWorker(parts: string[]): Work<TextReading | undefined> {
  const worker = new Worker(new URL("reader-worker.js", import.meta.url), { type: "module" });
  const reply = new Promise<TextReading | undefined>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(undefined);
  });
  try {
    for (const part of parts) {
      for (let start = 0; start < part.length; start += MOST_IN_MESSAGE) {
        worker.postMessage(part.slice(start, start + MOST_IN_MESSAGE));
        yield;
      }
    }
    worker.postMessage(null);
    return yield* awaiting(reply);
  } finally {
    worker.terminate();
  }
}
