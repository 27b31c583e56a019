// The reader is a fifth of the wasm and most visitors paste nothing, so the site fetches it when they do.

import { WasmModule } from "../module.js";
import type { reader as inCore } from "../reader-module.js";

let bindings: ReturnType<typeof inCore.bindings> | undefined;
let loading: Promise<void> | undefined;

async function fetchReader(): Promise<void> {
  const [wasm, { gzippedBase64 }] = await Promise.all([
    import("../built/reader/bindings.js"),
    import("../built/reader/binary.js"),
  ]);
  await new WasmModule(gzippedBase64, wasm.default).load();
  bindings = wasm;
}

export const reader: typeof inCore = {
  isLoaded: () => bindings !== undefined,
  load: () => (loading ??= fetchReader()),
  bindings: () => bindings as NonNullable<typeof bindings>,
};
