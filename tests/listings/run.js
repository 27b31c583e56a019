// Runs listings with their language's real compiler. All of them go into one program, to compile once.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { inTemporaryFolder, succeed } from "../compilers/process.js";

const PYTHON = process.platform === "win32" ? "python" : "python3";

/** Takes the lines that must stand at the top of a file out of each source. */
function hoisted(sources, pattern) {
  const lines = new Set(sources.flatMap((code) => code.match(pattern) ?? []));
  return [[...lines].join("\n"), sources.map((code) => code.replace(pattern, ""))];
}

const each = (sources, write, separator = "\n") => sources.map(write).join(separator);

/**
 * Each `wrap` makes a program that reads `source rows cols` and the rooms until the input ends, and
 * prints `=> answer` for each. In it, `probe(line, values…)` prints its arguments, parted by `|`.
 */
export const LANGUAGES = {
  py: {
    needs: [PYTHON],
    run: [PYTHON, "Main.py"],
    wrap: (sources) => `
def probe(*values): print(*values, sep="|")
solutions = []
for code in ${JSON.stringify(sources)}:
    names = {"probe": probe}
    exec(code, names)
    solutions.append(names["Solution"])
words = map(int, open(0).read().split())
for source in words:
    m, n = next(words), next(words)
    dungeon = [[next(words) for _ in range(n)] for _ in range(m)]
    print("=>", solutions[source]().calculateMinimumHP(dungeon))`,
  },
  js: {
    needs: [],
    run: [process.execPath, "Main.js"],
    wrap: (sources) => `
const printed = [];
const probe = (...values) => printed.push(values.join("|"));
const solutions = [${each(sources, (code) => `(() => {\n${code}\nreturn calculateMinimumHP; })(),`)}];
const words = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number).reverse();
while (words.length) {
  const [source, m, n] = [words.pop(), words.pop(), words.pop()];
  const dungeon = Array.from({ length: m }, () => Array.from({ length: n }, () => words.pop()));
  printed.push("=> " + solutions[source](dungeon));
}
console.log(printed.join("\\n"));`,
  },
  java: {
    needs: ["javac", "java"],
    build: ["javac", "Main.java"],
    run: ["java", "Main"],
    wrap(all) {
      const [imports, sources] = hoisted(all, /^import .*/gm);
      return `${imports}
class Main {
  static StringBuilder printed = new StringBuilder();
  static void probe(int line, Object... values) {
    printed.append(line);
    for (Object value : values) printed.append("|").append(Arrays.deepToString(new Object[] {value}));
    printed.append("\\n");
  }
  ${each(sources, (code, index) => code.replace("class Solution", `static class Solution${index}`))}
  static int solve(int source, int[][] dungeon) {
    ${each(sources, (_, index) => `if (source == ${index}) return new Solution${index}().calculateMinimumHP(dungeon);`)}
    throw new AssertionError();
  }
  public static void main(String[] args) throws Exception {
    var words = new java.util.StringTokenizer(new String(System.in.readAllBytes()));
    java.util.function.IntSupplier next = () -> Integer.parseInt(words.nextToken());
    while (words.hasMoreTokens()) {
      int source = next.getAsInt();
      var dungeon = new int[next.getAsInt()][next.getAsInt()];
      for (var row : dungeon) Arrays.setAll(row, j -> next.getAsInt());
      int answer = solve(source, dungeon);
      printed.append("=> " + answer + "\\n");
    }
    System.out.print(printed);
  }
}`;
    },
  },
  cpp: {
    needs: ["g++"],
    build: ["g++", "-std=c++17", "Main.cpp", "-o", "main.exe"],
    wrap(all) {
      const [includes, sources] = hoisted(all, /^#include .*/gm);
      return `${includes}
#include <cstdio>
void print(int value) { printf("|%d", value); }
void print(std::pair<int, int> value) { printf("|%d %d", value.first, value.second); }
template <class... Values> void probe(int line, Values... values) {
  printf("%d", line);
  (print(values), ...);
  puts("");
}
${each(sources, (code, index) => `namespace source${index} {\n${code}}`)}
int main() {
  for (int source, m, n; scanf("%d %d %d", &source, &m, &n) == 3;) {
    std::vector<std::vector<int>> dungeon(m, std::vector<int>(n));
    for (auto& row : dungeon) for (int& room : row) scanf("%d", &room);
    ${each(sources, (_, index) => `if (source == ${index}) printf("=> %d\\n", source${index}::Solution().calculateMinimumHP(dungeon));`)}
  }
}`;
    },
  },
  go: {
    needs: ["go"],
    build: ["go", "build", "-o", "main.exe", "Main.go"],
    wrap(all) {
      const renamed = all.map((code, index) => {
        const names = code.match(/(?<=^(?:func|type) )\w+/gm);
        return code
          .replace(/^import (".*"|\([^)]*\))/m, "")
          .replace(new RegExp(`\\b(${names.join("|")})\\b`, "g"), `$1${index}`);
      });
      // The judge's Go has min and max built in; releases before 1.21 do not.
      return `package main
import ("bufio"; "fmt"; "math"; "os"; "sort")
func min(a, b int) int { if a < b { return a }; return b }
func max(a, b int) int { return -min(-a, -b) }
var printed = bufio.NewWriter(os.Stdout)
func probe(line int, values ...interface{}) {
  fmt.Fprint(printed, line)
  for _, value := range values { fmt.Fprint(printed, "|", value) }
  fmt.Fprintln(printed)
}
${renamed.join("\n")}
func main() {
  defer printed.Flush()
  solutions := []func([][]int) int{${each(all, (_, index) => `calculateMinimumHP${index}`, ", ")}}
  words := bufio.NewReader(os.Stdin)
  for {
    var source, m, n int
    if _, end := fmt.Fscan(words, &source, &m, &n); end != nil { return }
    dungeon := make([][]int, m)
    for i := range dungeon {
      dungeon[i] = make([]int, n)
      for j := range dungeon[i] { fmt.Fscan(words, &dungeon[i][j]) }
    }
    fmt.Fprintln(printed, "=>", solutions[source](dungeon))
  }
}`;
    },
  },
  rs: {
    needs: ["rustc"],
    build: ["rustc", "--edition=2021", "Main.rs", "-o", "main.exe"],
    wrap: (sources) => `
macro_rules! probe {
  ($line:expr $(, $value:expr)*) => { print!("{}", $line); $(print!("|{}", $value);)* println!(); };
}
${each(sources, (code, index) => `mod source${index} { pub struct Solution;\n${code.replaceAll("probe(", "probe!(")}}`)}
fn main() {
  let solutions = [${each(sources, (_, index) => `source${index}::Solution::calculate_minimum_hp,`)}];
  let input = std::io::read_to_string(std::io::stdin()).unwrap();
  let mut words = input.split_whitespace().map(|word| word.parse::<i32>().unwrap());
  while let (Some(source), Some(m), Some(n)) = (words.next(), words.next(), words.next()) {
    let dungeon = (0..m).map(|_| words.by_ref().take(n as usize).collect()).collect();
    println!("=> {}", solutions[source as usize](dungeon));
  }
}`,
  },
};

/** For each `{ code, grids }`, its run on each grid: the `answer`, and the lines `printed` before it. */
export function runAll(language, jobs) {
  const { wrap, build, run } = LANGUAGES[language];
  const asInput = (grid, source) => `${source} ${grid.length} ${grid[0].length} ${grid.flat().join(" ")}\n`;
  const input = jobs.flatMap(({ grids }, source) => grids.map((grid) => asInput(grid, source))).join("");
  return inTemporaryFolder(async (cwd) => {
    await writeFile(join(cwd, `Main.${language}`), wrap(jobs.map(({ code }) => code)));
    if (build) await succeed(build[0], build.slice(1), { cwd });
    const [program, ...args] = run ?? [join(cwd, "main.exe")];
    const output = await succeed(program, args, { cwd, input });
    const runs = Array.from(output.matchAll(/([^=]*)=> (\S+)\s*/g), ([, printed, answer]) => ({
      printed: printed.match(/.+/g) ?? [],
      answer: Number(answer),
    }));
    return jobs.map(({ grids }) => runs.splice(0, grids.length));
  });
}
