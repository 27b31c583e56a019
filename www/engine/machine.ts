import { WasmModule } from "./module.js";
import { gzippedBase64 } from "./wasm/machine/binary.js";
import instantiate from "./wasm/machine/bindings.js";

export type { Diagnostic, Failure, Invalid, Limit, SyntaxNode } from "./wasm/machine/bindings.js";
export { Compiled, maxDepth, prepare } from "./wasm/machine/bindings.js";

/** The front ends for Java, C++, C and Go, and the machine that runs them. Only Check's sandbox loads it. */
export const machineModule = new WasmModule(gzippedBase64, instantiate);
