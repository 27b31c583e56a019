import { EMBEDDING_HOST, type TextReading } from "../model/host.js";

/** Below this many characters, reading takes less time than starting a worker. */
const HUGE = 1_000_000;

/** A huge text is read in a worker, which also keeps it out of the page's wasm memory, which never shrinks. */
export function readText(text: string): Promise<TextReading> {
  const readHere = () => EMBEDDING_HOST.readText(text);
  if (text.length < HUGE) return readHere();
  const worker = new Worker(new URL("reader-worker.js", import.meta.url), { type: "module" });
  worker.postMessage(text);
  return new Promise<TextReading>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(readHere());
  }).finally(() => worker.terminate());
}
