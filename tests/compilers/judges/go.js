// The judge for Go. It supplies the package clause and sees to the imports.

import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { execute, inParallel } from "../process.js";
import { entryPointName, runExecutable, withoutComments } from "./executions.js";

/** Built-in `min` and `max` came with 1.21, and a loop variable for each round with this. */
export const GO_MINOR_VERSION = 22;

const PACKAGES = [
  "cmp",
  "container/heap",
  "container/list",
  "fmt",
  "math",
  "slices",
  "sort",
  "strconv",
  "strings",
];

const CRASHES = {
  causes: [
    [/index out of range|slice bounds out of range/, "index"],
    [/nil pointer|nil map/, "null"],
    [/divide by zero/, "division-by-zero"],
    [/negative shift/, "shift"],
    [/makeslice/, "negative-size", "index"],
    [/stack overflow/, "depth"],
    [/panic: /, "thrown"],
  ],
  line: /solution\.go:(\d+)/,
};

const main = (name = "calculateMinimumHP") => `package main
import ("bufio"; "fmt"; "os")
func main() {
  words := bufio.NewReader(os.Stdin)
  for {
    var rows, columns int
    if _, end := fmt.Fscan(words, &rows, &columns); end != nil { return }
    dungeon := make([][]int, rows)
    for i := range dungeon {
      dungeon[i] = make([]int, columns)
      for j := range dungeon[i] { fmt.Fscan(words, &dungeon[i][j]) }
    }
    fmt.Printf("=> %d\\n", ${name}(dungeon))
  }
}`;

/** Every line keeps its number. */
function asPackage(code) {
  const uses = (path) =>
    new RegExp(`(?<![\\w.])${basename(path)}\\.[A-Z]`).test(code) &&
    !new RegExp(`\\b${basename(path)} :=`).test(code);
  const missing = PACKAGES.filter((path) => uses(path) && !code.includes(`"${path}"`));
  const blankUnused = (imports) =>
    imports.replace(/(?<=(?:import|[(;\n])\s*)"(.*?)"/g, (text, path) => (uses(path) ? text : `_ ${text}`));
  const body = code
    .replace(/^[ \t]*package \S+/m, "")
    .replace(/^import\s*(\([^)]*\)|".*")/gm, blankUnused)
    .replace(/^func main\(/m, "func ownMain(");
  return `package main; ${missing.map((path) => `import "${path}"; `).join("")}${body}`;
}

export async function judgeGo(sources, dungeons, cwd) {
  await writeFile(join(cwd, "go.mod"), `module judge\ngo 1.${GO_MINOR_VERSION}\n`);
  for (const [index, code] of sources.map(withoutComments).entries()) {
    const folder = join(cwd, `p${index}`);
    await mkdir(folder);
    await writeFile(join(folder, "solution.go"), asPackage(code));
    await writeFile(join(folder, "main.go"), main(entryPointName(code, /func (\w+)\(\w+ \[\]\[\]int\)/)));
  }
  const options = { cwd, env: { GOPROXY: "off" } };
  const build = (packages) => execute("go", ["build", "-ldflags=-w", "-o", "bin/", packages], options);
  const { stderr } = await build("./...");
  return inParallel(sources, async (_, index) => {
    const program = join(cwd, "bin", `p${index}`);
    const complaint = stderr.split("\n").filter((line) => line.startsWith(`p${index}/`));
    if (complaint.length > 0) return { refused: complaint.join("\n") };
    // One bad import stops the whole build, so a program that is missing is tried alone.
    const alone = existsSync(program) ? undefined : await build(`./p${index}`);
    return alone?.ok === false ? { refused: alone.stderr } : runExecutable([program], dungeons, CRASHES);
  });
}
