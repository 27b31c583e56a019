export { gzippedBase64 } from "./built/go/binary.js";
export * as bindings from "./built/go/bindings.js";
