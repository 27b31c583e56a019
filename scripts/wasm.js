// Compiles the crate into www/engine/wasm/: the bindings, their types and the binary as a module.

import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { bindgenTool, WASM_TARGET } from "./setup.js";
import { root, run, runPackage, say } from "./shell.js";

const out = join(root, "www", "engine", "wasm");
const target = join(root, "target");
const compiled = join(target, WASM_TARGET, "release", "dungeon_dp.wasm");
const binaryModule = join(out, "binary.js");

export function buildWasm() {
  say("Compiling Rust to WebAssembly");
  // Without the remapping, panic messages would carry the builder's folders.
  const flags = [
    "-Ctarget-feature=+simd128",
    `--remap-path-prefix=${homedir()}=~`,
    `--remap-path-prefix=${root}=`,
  ];
  const crate = ["--lib", "--crate-type", "cdylib", "--features", "wasm"];
  run("cargo", ["rustc", "--release", "--target", WASM_TARGET, "--target-dir", target, ...crate], {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  });
  const inputs = [compiled, fileURLToPath(import.meta.url)];
  if (
    existsSync(binaryModule) &&
    inputs.every((input) => statSync(input).mtimeMs < statSync(binaryModule).mtimeMs)
  )
    return;

  say("Binding and optimising the WebAssembly");
  const bindings = [
    "--target",
    "web",
    "--out-dir",
    out,
    "--out-name",
    "bindings",
    "--omit-default-module-path",
  ];
  run(bindgenTool("wasm-bindgen"), [...bindings, compiled]);
  const wasm = join(out, "bindings_bg.wasm");
  runPackage("binaryen/bin/wasm-opt", ["-Os", "--strip-debug", "--strip-producers", wasm, "-o", wasm]);
  // Base64 of the raw binary would gzip a third larger than base64 of the gzipped binary.
  const packed = gzipSync(readFileSync(wasm), { level: 9 }).toString("base64");
  writeFileSync(join(out, "binary.d.ts"), "export declare const gzippedBase64: string;\n");
  writeFileSync(binaryModule, `export const gzippedBase64 = "${packed}";\n`);
}
