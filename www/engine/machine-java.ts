export { gzippedBase64 } from "./wasm/java/binary.js";
export * as bindings from "./wasm/java/bindings.js";
