// Each language's script and files, fetched once.

import type { LanguageEntry } from "../languages/entry.js";
import type { Files } from "../protocol.js";
import { LoadError, type Platform } from "./platform.js";

export class RuntimeFiles {
  readonly #arrived = new Map<string, Blob>();
  /** In bytes, as the build wrote them. */
  #sizes: Record<string, number> | undefined;

  constructor(
    private readonly platform: Platform,
    private readonly signal: AbortSignal,
  ) {}

  async fetch(
    { runtime, files }: LanguageEntry,
    onProgress: (fraction: number) => void,
  ): Promise<{ script: string; files: Files }> {
    const sizing = this.#fetchSizes();
    const sizeOf = (path: string) => this.#sizes?.[path] ?? 0;
    const paths = [runtime.script, ...Object.keys(files)];
    const counts = paths.map((path) => this.#arrived.get(path)?.size ?? 0);
    const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b);
    const fetchOnce = async (path: string, index: number) => {
      const count = (bytes: number) => {
        counts[index] = bytes;
        if (this.#sizes) onProgress(sum(counts) / sum(paths.map(sizeOf)));
      };
      const blob = this.#arrived.get(path) ?? (await this.platform.download(path, this.signal, count));
      await sizing;
      // Some hosts minify scripts on the way, so only the other files are held to their size.
      if (path !== runtime.script && blob.size !== sizeOf(path))
        throw new LoadError({ cause: "damaged", file: path });
      this.#arrived.set(path, blob);
      return blob;
    };
    const [, script, ...blobs] = await Promise.all([sizing, ...paths.map(fetchOnce)]);
    const buffers = await Promise.all(blobs.map((blob) => blob.arrayBuffer()));
    return {
      script: await (script as Blob).text(),
      files: Object.fromEntries(buffers.map((buffer, index) => [paths[index + 1], buffer])),
    };
  }

  async #fetchSizes(): Promise<void> {
    this.#sizes ??= JSON.parse(
      await (await this.platform.download("runtimes/sizes.json", this.signal)).text(),
    );
  }
}
