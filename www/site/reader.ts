import type { Store, TextReading } from "../model/store.js";

/** Below this many characters, reading takes less time than starting a worker. */
const HUGE = 6_000_000;

/** The worker also keeps the text out of the page's wasm memory, which never shrinks. */
export function readHugeTextsInWorker(store: Store): void {
  const readHere = store.readText;
  store.readText = (text) => {
    if (text.length < HUGE) return readHere(text);
    const worker = new Worker(new URL("reader-worker.js", import.meta.url), { type: "module" });
    worker.postMessage(text);
    return new Promise<TextReading>((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => resolve(readHere(text));
    }).finally(() => worker.terminate());
  };
}
