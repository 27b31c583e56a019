// What each language needs from the site, fetched once.

import { filesFor } from "../compiled/files.js";
import type { Files, Language } from "../protocol.js";
import { checkSize, download } from "./download.js";

const arrived = new Map<string, Blob>();
let sizes: Record<string, number> | undefined;

function pathsFor(language: Language): [script: string, ...files: string[]] {
  if (language === "python")
    return ["runtimes/python.js", "runtimes/pyodide.asm.wasm", "runtimes/python_stdlib.zip"];
  if (language === "javascript" || language === "typescript") return ["runtimes/javascript.js"];
  return filesFor(language);
}

async function fetchSizes(): Promise<void> {
  sizes ??= JSON.parse(await (await download("runtimes/sizes.json")).text());
}

export async function fetchRuntime(
  language: Language,
  onProgress: (fraction: number) => void,
): Promise<{ script: string; files: Files }> {
  const sizing = fetchSizes();
  const sizeOf = (path: string) => sizes?.[path] ?? 0;
  const paths = pathsFor(language);
  const counts = paths.map((path) => arrived.get(path)?.size ?? 0);
  const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b);
  const fetchOnce = async (path: string, index: number) => {
    const count = (bytes: number) => {
      counts[index] = bytes;
      if (sizes) onProgress(sum(counts) / sum(paths.map(sizeOf)));
    };
    const blob = arrived.get(path) ?? (await download(path, count));
    await sizing;
    checkSize(path, blob, sizeOf(path));
    arrived.set(path, blob);
    return blob;
  };
  const [, script, ...blobs] = await Promise.all([sizing, ...paths.map(fetchOnce)]);
  const buffers = await Promise.all(blobs.map((blob) => blob.arrayBuffer()));
  return {
    script: await (script as Blob).text(),
    files: Object.fromEntries(buffers.map((buffer, index) => [paths[index + 1], buffer])),
  };
}
