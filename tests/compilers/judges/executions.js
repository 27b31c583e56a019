// What the judges share. A judge takes sources and dungeons, and gives for each source either
// `{ refused }`, the compiler's complaint, or `{ executions }`, one for each dungeon. An execution is
// `{ printed, answer }` or `{ printed, crash: { codes, line, message } }`.

import { execute } from "../process.js";

/** Each dungeon as its rows, its columns and its rooms. */
export const asInput = (dungeons) =>
  dungeons.map((rows) => `${rows.length} ${rows[0].length} ${rows.flat().join(" ")}\n`).join("");

/** The executions that end in `=> ANSWER`, and what was printed after the last. */
export function readAnswers(output) {
  const parts = output.split(/=> (-?\d+)\n/);
  const rest = parts.pop();
  const executions = parts.flatMap((printed, at) => (at % 2 ? [] : [{ printed, answer: parts[at + 1] }]));
  return { executions, rest };
}

/** `causes` pairs a pattern in a crash's message with the machine's codes that may stand for it. */
export function readCrash(message, { causes, line }) {
  const [, ...codes] = causes.find(([pattern]) => pattern.test(message)) ?? [];
  return { codes, line: Number(line?.exec(message)?.[1]) || undefined, message: message.slice(0, 600) };
}

/** Runs a command on the dungeons, and starts it again after each crash. */
export async function runExecutable([program, ...args], dungeons, crashes, env) {
  const all = [];
  while (all.length < dungeons.length) {
    const { stdout, stderr } = await execute(program, args, {
      input: asInput(dungeons.slice(all.length)),
      env,
    });
    const { executions, rest } = readAnswers(stdout);
    all.push(...executions);
    if (all.length < dungeons.length) all.push({ printed: rest, crash: readCrash(stderr, crashes) });
  }
  return { executions: all };
}

/** The judge's name for the solution, as the source spells it, or else the pattern's first group, if there is one. */
export function entryPointName(source, pattern) {
  return /\b(calculateMinimumHP)\s*\(/i.exec(source)?.[1] ?? pattern.exec(source)?.[1];
}

/** The source with its comments blanked, and every line in its place. */
export const withoutComments = (source) =>
  source.replace(/("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])')|\/\/.*|\/\*[\s\S]*?\*\//g, (text, quoted) =>
    quoted ? text : text.replace(/[^\n]/g, " "),
  );
