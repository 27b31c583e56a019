export { gzippedBase64 } from "./built/java/binary.js";
export * as bindings from "./built/java/bindings.js";
