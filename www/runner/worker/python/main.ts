// Starts Pyodide with no network. Its scripts are part of this one, and the page has fetched the rest.

import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { loadPyodide } from "pyodide/pyodide.mjs";
import type { Files } from "../../protocol.js";
import { serve } from "../serve.js";
import { createPython, type Pyodide } from "./runtime.js";

/** Pyodide wants an address for its files, though nothing is ever sent to it. */
const FOLDER = "https://sandbox.invalid/";

serve(async (files) => createPython(await startPyodide(files)));

function startPyodide(files: Files): Promise<Pyodide> {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  return new Promise<Pyodide>((resolve, reject) => {
    globalThis.fetch = async (url) => new Response(files[String(url).replace(FOLDER, "runtimes/")]);
    // Pyodide only logs a wasm that does not compile, and then waits for ever.
    WebAssembly.instantiateStreaming = async (response, imports) => {
      const instance = WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
      instance.catch(reject);
      return instance;
    };
    const lockFileContents = PYODIDE_LOCK;
    loadPyodide({ indexURL: FOLDER, createPyodideModule, lockFileContents, jsglobals: {} }).then(
      resolve,
      reject,
    );
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}
