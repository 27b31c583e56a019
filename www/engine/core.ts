import { WasmModule } from "./module.js";
import { gzippedBase64 } from "./wasm/core/binary.js";
import instantiate from "./wasm/core/bindings.js";

/** The reader, the solver, the traces and the tutor: all that the element needs. */
export const core = new WasmModule(gzippedBase64, instantiate);
