export { gzippedBase64 } from "./wasm/go/binary.js";
export * as bindings from "./wasm/go/bindings.js";
