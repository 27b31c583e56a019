// Running compilers and what they make.

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";

const TIMEOUT_MS = 600_000;

/** Gives `{ ok, stdout, stderr }`. Throws only if the program cannot start or does not end. */
export function execute(program, args, { input = "", env, cwd } = {}) {
  const options = { cwd, env: { ...process.env, ...env }, timeout: TIMEOUT_MS, maxBuffer: 2 ** 28 };
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, options, (error, stdout, stderr) => {
      if (error?.killed || typeof error?.code === "string") reject(error);
      else resolve({ ok: !error, stdout, stderr });
    });
    // A program that crashes leaves the rest of its input unread.
    child.stdin.on("error", () => {}).end(input);
  });
}

/** What a program prints. It must succeed. */
export async function succeed(program, args, options) {
  const { ok, stdout, stderr } = await execute(program, args, options);
  if (!ok) throw new Error(`${program} failed:\n${stderr}`);
  return stdout;
}

/** Maps the items, as many at once as there are cores. */
export async function inParallel(items, work) {
  const results = [];
  const queue = items.entries();
  const worker = async () => {
    for (const [index, item] of queue) results[index] = await work(item, index);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
  return results;
}

export async function inTemporaryFolder(work) {
  const folder = await mkdtemp(join(tmpdir(), "compilers-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export function folderUntilExit() {
  const folder = mkdtempSync(join(tmpdir(), "compilers-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
