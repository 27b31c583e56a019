// The machine, run natively.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";
import { succeed } from "./process.js";

const RUN = ["run", "--quiet", "--package", "dungeon-dp-machine", "--example", "run", "--"];

function readExecutions(output) {
  const executions = output.matchAll(/([\s\S]*?)=> (?:(-?\d+)|(\{"line".*))\n/g);
  return Array.from(executions, ([, printed, answer, diagnostic]) =>
    diagnostic ? { printed, diagnostic: JSON.parse(diagnostic) } : { printed, answer },
  );
}

/**
 * For each source, its execution on each dungeon: `{ printed, answer }` or `{ printed, diagnostic }`.
 * A source that the machine refuses has just one.
 */
export async function runMachine(language, sources, dungeons, folder) {
  const paths = sources.map((_, index) => join(folder, `machine-${index}.${language}`));
  await Promise.all(paths.map((path, index) => writeFile(path, sources[index])));
  const file = join(folder, "dungeons.json");
  await writeFile(file, JSON.stringify(dungeons));
  const output = await succeed("cargo", [...RUN, `--dungeons=${file}`, ...paths], { cwd: root });
  return (paths.length > 1 ? output.split(/^== .*machine-\d+\.\w+\n/m).slice(1) : [output]).map(
    readExecutions,
  );
}
