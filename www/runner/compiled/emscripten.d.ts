/** web-tree-sitter's types name this and do not define it. These are the options that we give. */
interface EmscriptenModule {
  wasmBinary: ArrayBuffer;
  locateFile(name: string): string;
}
