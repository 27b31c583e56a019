// The judge for Java. It imports java.util, and puts a class around methods that have none.

import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { succeed } from "../process.js";
import { asInput, entryPointName, readAnswers, readCrash, withoutComments } from "./executions.js";

const IMPORTS = "import java.util.*; import java.util.function.*; import java.util.stream.*; ";

const CRASHES = {
  causes: [
    [/IndexOutOfBounds/, "index", "empty"],
    [/NullPointer/, "null"],
    [/by zero/, "division-by-zero"],
    [/NegativeArraySize/, "negative-size"],
    [/NoSuchElement|EmptyStack/, "empty", "thrown"],
    [/StackOverflow/, "depth"],
    [/overflow/, "overflow", "thrown"],
    [/./, "thrown"],
  ],
  line: /Solution\.java:(\d+)/,
};

const CALLER = "class Caller { int answer = new Solution().calculateMinimumHP(new int[0][]); }";

/** Every line keeps its number. If there is no method to call, the judge's own call is added for javac to refuse. */
function asFile(code, name) {
  if (!name) return `${IMPORTS}${code}\n${CALLER}`;
  const [, imports, rest] = /^((?:\s*import [^;]*;)*)(.*)$/s.exec(code.replace(/^[ \t]*package [^;]*;/m, ""));
  const before = rest.slice(0, rest.search(new RegExp(`\\b${name}\\s*\\(`)));
  const isInClass = before.split("{").length > before.split("}").length;
  return IMPORTS + imports + (isInClass ? rest : `class Solution { ${rest}\n}`);
}

function readExecutions(output) {
  const parts = output.split(/=> crash (.*)\n/);
  return parts.flatMap((part, at) => {
    if (at % 2) return [];
    const { executions, rest } = readAnswers(part);
    return at + 1 < parts.length
      ? [...executions, { printed: rest, crash: readCrash(parts[at + 1], CRASHES) }]
      : executions;
  });
}

export async function judgeJava(sources, dungeons, cwd) {
  const programs = sources.map(withoutComments).map((code, index) => ({
    code,
    folder: join(cwd, `p${index}`),
    name: entryPointName(
      code,
      /(?:int|long|Integer)\s+(\w+)\s*\(\s*(?:final\s+)?int[\w\s]*\[\]\s*\[\][\w\s]*\)/,
    ),
  }));
  for (const { code, folder, name } of programs) {
    await mkdir(folder);
    await writeFile(join(folder, "Solution.java"), asFile(code, name));
  }
  const options = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", join(import.meta.dirname, "Judge.java")];
  const pairs = programs.flatMap(({ folder, name }) => [folder, String(name)]);
  await succeed("java", [...options, ...pairs], { input: asInput(dungeons) });
  return Promise.all(
    programs.map(async ({ folder }) =>
      existsSync(join(folder, "refused"))
        ? { refused: await readFile(join(folder, "refused"), "utf8") }
        : { executions: readExecutions(await readFile(join(folder, "printed"), "utf8")) },
    ),
  );
}
