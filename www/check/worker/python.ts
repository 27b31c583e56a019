// Running a student's Python in Pyodide. judge.py does the work on that side.

import judgeSource from "./judge.py";
import type { Runtime } from "./loader.js";

/** As much as is used. The package's own types need Node's and Emscripten's. */
interface PyodideModule {
  loadPyodide(options: { indexURL: string; stdin(): null }): Promise<{ runPython(code: string): Judge }>;
}

/** Values cross as numbers and JSON, so that no proxy has to be freed. */
interface Judge {
  load(code: string, print: (text: string) => void): string | undefined;
  attempt(grid: string): number | string;
}

export async function loadPython(onProgress: (fraction: number) => void): Promise<Runtime> {
  onProgress(0);
  const indexURL = new URL("python/", import.meta.url).href;
  const { loadPyodide }: PyodideModule = await import(`${indexURL}pyodide.mjs`);
  const pyodide = await watchingDownloads(
    () => loadPyodide({ indexURL, stdin: () => null }),
    (bytes) => onProgress(bytes / PYTHON_BYTES),
  );
  const judge = pyodide.runPython(`${judgeSource}\nJudge()`);
  return (code, print) => {
    const unusable = judge.load(code, print);
    if (unusable) return JSON.parse(unusable);
    return (grid) => {
      const answer = judge.attempt(JSON.stringify(grid));
      return typeof answer === "number" ? answer : JSON.parse(answer);
    };
  };
}

/** Pyodide tells of no progress, and waits for ever if its wasm fails to arrive. So `fetch` is watched. */
function watchingDownloads<T>(load: () => Promise<T>, onBytes: (bytes: number) => void): Promise<T> {
  const plainFetch = fetch;
  let bytes = 0;
  async function count({ ok, body, url }: Response) {
    if (!ok || !body) throw new Error(`${url} is missing`);
    const reader = body.getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      bytes += chunk.value.length;
      onBytes(bytes);
    }
  }
  return new Promise<T>((resolve, reject) => {
    globalThis.fetch = (...request) => {
      const arriving = plainFetch(...request);
      arriving.then((response) => count(response.clone())).catch(reject);
      return arriving;
    };
    load().then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = plainFetch;
  });
}
