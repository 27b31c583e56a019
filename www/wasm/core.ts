import { gzippedBase64 } from "./built/core/binary.js";
import instantiate from "./built/core/bindings.js";
import { WasmModule } from "./module.js";

/** The reader, the solver, the traces and the tutor: all that the element needs. */
export const core = new WasmModule(gzippedBase64, instantiate);
