// Loading the WebAssembly. It is inlined, so the same code works in Node, in a bundle and from file://.

import { DungeonError } from "./error.js";
import { gzippedBase64 } from "./wasm/binary.js";
import instantiate from "./wasm/bindings.js";

let loading: Promise<void> | undefined;
let memory: WebAssembly.Memory | undefined;

/** Loads the solver. Await it once; everything else is synchronous. Calling it again is harmless. */
export function init(): Promise<void> {
  loading ??= load().catch((cause: unknown) => {
    throw new DungeonError("no-wasm", `WebAssembly with SIMD is not available here (${String(cause)})`);
  });
  return loading;
}

async function load(): Promise<void> {
  const binary = atob(gzippedBase64);
  const gzipped = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) gzipped[index] = binary.charCodeAt(index);
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  ({ memory } = await instantiate({ module_or_path: await new Response(stream).arrayBuffer() }));
}

export function isLoaded(): boolean {
  return memory !== undefined;
}

/** The size of the wasm memory, which grows but never shrinks. */
export function memoryBytes(): number {
  return memory?.buffer.byteLength ?? 0;
}
