// The judges for C and C++: gcc and g++, with the usual headers included.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { execute, folderUntilExit, inParallel, succeed } from "../process.js";
import { entryPointName, runExecutable, withoutComments } from "./executions.js";

const CRASHES = {
  causes: [
    [/integer overflow|negation of|division of \S+ by -1|outside the range of representable/, "overflow"],
    [/shift exponent/, "shift"],
    [/left shift of/, "overflow", "shift"],
    [/division by zero/, "division-by-zero"],
    [/use-after-free|double-free/, "freed"],
    [/stack-overflow/, "depth"],
    [/variable length array bound|length_error/, "negative-size"],
    [/end of a value-returning function/, "no-return"],
    [/empty\(\)/, "empty"],
    [/out_of_range/, "index", "missing-key", "thrown"],
    [/out of bounds|buffer-(over|under)flow|Assertion '__\w+ <=? /, "index"],
    [/null pointer|SEGV/, "null", "index"],
    [/terminate called|Assertion/, "thrown"],
  ],
  line: /solution:(\d+)/,
};

/** What watches a program as it runs: the flags to build it with, the command to start it under, and its messages. */
const SANITISERS = {
  flags: ["-fsanitize=address,undefined,float-cast-overflow", "-fno-sanitize-recover=all"],
  command: [],
  crashes: CRASHES,
};

/** gcc's sanitisers do not see an uninitialised value, and Valgrind cannot run a program that has them. */
const VALGRIND = {
  flags: [],
  command: ["valgrind", "--quiet", "--exit-on-first-error=yes", "--error-exitcode=1"],
  // Valgrind reports where the value decides something, which may be far from where it was read.
  crashes: { causes: [[/uninitialised (value|byte)/, "uninitialised"]] },
};

const C_HEADERS = [
  "assert",
  "ctype",
  "float",
  "limits",
  "math",
  "stdbool",
  "stdint",
  "stdio",
  "stdlib",
  "string",
];

const C = {
  compiler: "gcc",
  extension: "c",
  flags: ["-std=gnu11"],
  header: C_HEADERS.map((name) => `#include <${name}.h>\n`).join(""),
  solve(code) {
    const name = entryPointName(code, /(\w+)\s*\(\s*int\s*\*\s*\*/) ?? "calculateMinimumHP";
    const takesWidths = new RegExp(`${name}\\s*\\([^,]*,[^,]*,[^,)]*[*[]`).test(code);
    return `long long judge_solve(int **dungeon, int rows, int columns, int *widths) {
      return ${name}(dungeon, rows, ${takesWidths ? "widths" : "columns"});
    }`;
  },
};

const CPP = {
  compiler: "g++",
  extension: "cpp",
  // The assertions catch an index that is past a vector's size but within its capacity.
  flags: ["-std=gnu++20", "-D_GLIBCXX_ASSERTIONS"],
  header: "#include <bits/stdc++.h>\nusing namespace std;\n",
  solve(code) {
    const name =
      entryPointName(code, /(\w+)\s*\(\s*(?:const\s+)?(?:std::)?vector\s*<\s*(?:std::)?vector/) ??
      "calculateMinimumHP";
    const owner = /\b(?:class|struct)\s+(Solution\w*)/.exec(code)?.[1];
    return `extern "C" long long judge_solve(signed **rooms, signed rows, signed columns, signed *) {
      std::cout << std::unitbuf;
      std::vector<std::vector<signed>> dungeon(rows);
      for (auto &row : dungeon) row.assign(*rooms, *rooms + columns), rooms++;
      return ${owner ? `(new ${owner}())->` : ""}${name}(dungeon);
    }`;
  },
};

/** Sources are compiled apart, since macros and overloads would leak. */
function judgeWith(
  { compiler, extension, flags: own, header, solve },
  { flags: watching, command, crashes },
) {
  // Stopping at the first error makes a refusal ten times quicker.
  const flags = ["-w", "-Wfatal-errors", "-g1", ...watching];
  /** The precompiled header takes seconds, so all calls share it. */
  async function precompile() {
    const cwd = folderUntilExit();
    await writeFile(join(cwd, "judge.h"), header);
    await Promise.all([
      succeed(compiler, [...flags, ...own, "judge.h"], { cwd }),
      succeed("gcc", [...flags, "-c", join(import.meta.dirname, "judge.c")], { cwd }),
    ]);
    return [`-I${cwd}`, join(cwd, "judge.o"), "-lm"];
  }
  let precompiled;
  return async (sources, dungeons, cwd) => {
    precompiled ??= precompile();
    const shared = await precompiled;
    return inParallel(sources, async (source, index) => {
      const [file, program] = [`${index}.${extension}`, join(cwd, `${index}.exe`)];
      const wrapped = ['#include "judge.h"', "#define main own_main", '#line 1 "solution"', source];
      await writeFile(
        join(cwd, file),
        [...wrapped, '#line 1 "judge"', solve(withoutComments(source))].join("\n"),
      );
      const build = await execute(compiler, [...flags, ...own, file, ...shared, "-o", program], {
        cwd,
      });
      if (!build.ok) return { refused: build.stderr };
      return runExecutable([...command, program], dungeons, crashes, { ASAN_OPTIONS: "detect_leaks=0" });
    });
  };
}

export const judgeC = judgeWith(C, SANITISERS);
export const judgeCpp = judgeWith(CPP, SANITISERS);
export const valgrindC = judgeWith(C, VALGRIND);
export const valgrindCpp = judgeWith(CPP, VALGRIND);
