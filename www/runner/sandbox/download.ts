// Fetching a runtime's files as plain bytes, so that the types a host gives them do not matter.

import type { LoadFailure } from "../reasons.js";

/** With no byte for this long, a download has stalled. */
const SILENCE_MS = 20_000;

export class LoadError extends Error {
  constructor(readonly failure: LoadFailure) {
    super(failure.cause);
  }
}

/** `file` is a path under `assets/`. `onBytes` gets the count so far. */
export async function download(file: string, onBytes?: (bytes: number) => void): Promise<Blob> {
  const stall = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), SILENCE_MS);
  };
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  try {
    wait();
    // A cached copy is used only once the host has confirmed it, so that two releases are never mixed.
    const response = await fetch(new URL(file, import.meta.url), { signal: stall.signal, cache: "no-cache" });
    if (!response.ok || !response.body)
      throw new LoadError({ cause: "status", file, status: response.status });
    const reader = response.body.getReader();
    for (let bytes = 0, chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      chunks.push(chunk.value);
      bytes += chunk.value.length;
      onBytes?.(bytes);
      wait();
    }
  } catch (error) {
    if (error instanceof LoadError) throw error;
    throw new LoadError({ cause: stall.signal.aborted ? "stalled" : "unreachable", file });
  } finally {
    clearTimeout(timer);
  }
  const blob = new Blob(chunks);
  if (/^\s*</.test(await blob.slice(0, 100).text())) throw new LoadError({ cause: "web-page", file });
  return blob;
}

/** Some hosts minify scripts on the way, so only the other files have a size to be held to. */
export function checkSize(file: string, blob: Blob, size: number): void {
  if (!file.endsWith(".js") && blob.size !== size) throw new LoadError({ cause: "damaged", file });
}
