// The judges for C and C++: gcc and g++ under the sanitisers, with the usual headers included.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { execute, inParallel, succeed } from "../process.js";
import { entryName, runExecutable, withoutComments } from "./runs.js";

const FLAGS = ["-w", "-g1", "-fsanitize=address,undefined,float-cast-overflow", "-fno-sanitize-recover=all"];
const ENVIRONMENT = { ASAN_OPTIONS: "detect_leaks=0" };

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
    const name = entryName(code, /(\w+)\s*\(\s*int\s*\*\s*\*/);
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
    const name = entryName(code, /(\w+)\s*\(\s*(?:const\s+)?(?:std::)?vector\s*<\s*(?:std::)?vector/);
    const owner = /\b(?:class|struct)\s+(Solution\w*)/.exec(code)?.[1];
    return `extern "C" long long judge_solve(signed **rooms, signed rows, signed columns, signed *) {
      std::cout << std::unitbuf;
      std::vector<std::vector<signed>> dungeon(rows);
      for (auto &row : dungeon) row.assign(*rooms, *rooms + columns), rooms++;
      return ${owner ? `(new ${owner}())->` : ""}${name}(dungeon);
    }`;
  },
};

/** Sources are compiled apart, since macros and overloads would leak. They share a precompiled header. */
function judgeWith({ compiler, extension, flags, header, solve }) {
  return async (sources, dungeons, cwd) => {
    await writeFile(join(cwd, "judge.h"), header);
    await Promise.all([
      succeed(compiler, [...FLAGS, ...flags, "judge.h"], { cwd }),
      succeed("gcc", [...FLAGS, "-c", join(import.meta.dirname, "judge.c")], { cwd }),
    ]);
    return inParallel(sources, async (source, index) => {
      const [file, program] = [`${index}.${extension}`, join(cwd, `${index}.exe`)];
      const wrapped = ['#include "judge.h"', "#define main own_main", '#line 1 "solution"', source];
      await writeFile(
        join(cwd, file),
        [...wrapped, '#line 1 "judge"', solve(withoutComments(source))].join("\n"),
      );
      const build = await execute(compiler, [...FLAGS, ...flags, file, "judge.o", "-lm", "-o", program], {
        cwd,
      });
      return build.ok ? runExecutable(program, dungeons, CRASHES, ENVIRONMENT) : { refused: build.stderr };
    });
  };
}

export const judgeC = judgeWith(C);
export const judgeCpp = judgeWith(CPP);
