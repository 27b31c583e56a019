export { gzippedBase64 } from "./built/cpp/binary.js";
export * as bindings from "./built/cpp/bindings.js";
