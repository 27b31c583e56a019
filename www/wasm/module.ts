// Loading WebAssembly. It is inlined, so the same code works in Node, in a bundle and from file://.

import { DungeonError } from "./error.js";

type Instantiate = (options: { module_or_path: ArrayBuffer }) => Promise<{ memory: WebAssembly.Memory }>;

export class WasmModule {
  #loading: Promise<void> | undefined;
  #memory: WebAssembly.Memory | undefined;

  constructor(
    private readonly gzippedBase64: string,
    private readonly instantiate: Instantiate,
  ) {}

  get loaded(): boolean {
    return this.#memory !== undefined;
  }

  /** The size of its memory, which grows but never shrinks. */
  get memoryBytes(): number {
    return this.#memory?.buffer.byteLength ?? 0;
  }

  /** Calling it again is harmless. */
  load(): Promise<void> {
    this.#loading ??= this.#compile().catch((cause: unknown) => {
      throw new DungeonError("no-wasm", `WebAssembly with SIMD is not available here (${String(cause)})`);
    });
    return this.#loading;
  }

  async #compile(): Promise<void> {
    const binary = atob(this.gzippedBase64);
    const gzipped = new Uint8Array(binary.length);
    for (let index = 0; index < binary.length; index++) gzipped[index] = binary.charCodeAt(index);
    const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
    const { memory } = await this.instantiate({ module_or_path: await new Response(stream).arrayBuffer() });
    this.#memory = memory;
  }
}
