// Running other programs, the same way on Linux, macOS and Windows.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const exe = process.platform === "win32" ? ".exe" : "";

/** On standard error, so that `npm pack --json` stays JSON. @param {string} message */
export function say(message) {
  console.error(`› ${message}`);
}

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Runs a program in the project's folder and says whether it succeeded.
 * @param {string} program @param {string[]} args @param {NodeJS.ProcessEnv} [env]
 */
export function attempt(program, args, env = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = program === "npm" && process.platform === "win32";
  return (
    spawnSync(program, args, { cwd: root, stdio: "inherit", shell, env: { ...process.env, ...env } })
      .status === 0
  );
}

/** @param {string} program @param {string[]} args @param {NodeJS.ProcessEnv} [env] */
export function run(program, args, env) {
  if (!attempt(program, args, env)) fail(`Failed: ${program} ${args.join(" ")}`);
}

/** Runs a script from an npm package. @param {string} script @param {string[]} args @param {NodeJS.ProcessEnv} [env] */
export function runPackage(script, args, env) {
  run(process.execPath, [join(root, "node_modules", script), ...args], env);
}

/** What a program prints, or `undefined` if it is missing or fails. @param {string} program @param {string[]} args */
export function output(program, args) {
  const result = spawnSync(program, args, { cwd: root, encoding: "utf8", maxBuffer: 2 ** 28 });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/** The full path of a program on the PATH. @param {string} name */
export function onPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name + exe)).find((path) => existsSync(path));
}
