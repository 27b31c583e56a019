export { gzippedBase64 } from "./wasm/cpp/binary.js";
export * as bindings from "./wasm/cpp/bindings.js";
