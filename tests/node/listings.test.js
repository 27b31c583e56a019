// Every listing, compiled and run as a judge would, against the method that it stands beside.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { init, trace } from "dungeon-dp";
import { CLASSIC, gridOf, seeded, TRAP } from "../oracle.js";

await init();

const random = seeded(174);
const shapes = [
  [1, 1],
  [1, 9],
  [9, 1],
  [2, 11],
  [11, 2],
  [3, 3],
  [4, 6],
  [6, 4],
];
const small = shapes.flatMap(([rows, cols]) =>
  Array.from({ length: 40 }, (_, index) =>
    gridOf(rows, cols, () =>
      random(
        ...[
          [-2, 2],
          [-9, 6],
          [-1000, 1000],
        ][index % 3],
      ),
    ),
  ),
);
const large = [gridOf(200, 200, () => -1000), gridOf(40, 60, () => random(-1000, 900))];

const python = process.platform === "win32" ? "python" : "python3";

/** Each wraps a listing in a program that reads `rows cols` and the rooms until the input ends. */
const LANGUAGES = {
  js: {
    file: "main.cjs",
    probe: [process.execPath, "-v"],
    run: [process.execPath, "main.cjs"],
    wrap: (code) => `${code}
const words = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number).reverse();
while (words.length) {
  const [m, n] = [words.pop(), words.pop()];
  console.log(calculateMinimumHP(Array.from({ length: m }, () => Array.from({ length: n }, () => words.pop()))));
}`,
  },
  py: {
    file: "main.py",
    probe: [python, "-V"],
    run: [python, "main.py"],
    wrap: (code) => `${code}
words = map(int, open(0).read().split())
for m in words:
  n = next(words)
  print(Solution().calculateMinimumHP([[next(words) for _ in range(n)] for _ in range(m)]))`,
  },
  java: {
    file: "Main.java",
    probe: ["javac", "-version"],
    build: ["javac", "Main.java"],
    run: ["java", "Main"],
    wrap: (code) => `${code}
class Main {
  public static void main(String[] args) {
    var words = new java.util.Scanner(System.in);
    while (words.hasNextInt()) {
      var room = new int[words.nextInt()][words.nextInt()];
      for (var row : room) Arrays.setAll(row, j -> words.nextInt());
      System.out.println(new Solution().calculateMinimumHP(room));
    }
  }
}`,
  },
  cpp: {
    file: "main.cpp",
    probe: ["g++", "--version"],
    build: ["g++", "main.cpp", "-o", "main.exe"],
    wrap: (code) => `${code}
#include <cstdio>
int main() {
  for (int m, n; scanf("%d %d", &m, &n) == 2;) {
    vector<vector<int>> room(m, vector<int>(n));
    for (auto& row : room) for (int& value : row) scanf("%d", &value);
    printf("%d\\n", Solution().calculateMinimumHP(room));
  }
}`,
  },
  go: {
    file: "main.go",
    probe: ["go", "version"],
    build: ["go", "build", "-o", "main.exe", "main.go"],
    // The judge's Go has min and max built in; releases before 1.21 do not.
    wrap: (code) => `package main
import ("bufio"; "fmt"; "os")
${code}
func min(a, b int) int { if a < b { return a }; return b }
func max(a, b int) int { return -min(-a, -b) }
func main() {
  words := bufio.NewReader(os.Stdin)
  for {
    var m, n int
    if _, end := fmt.Fscan(words, &m, &n); end != nil { return }
    room := make([][]int, m)
    for i := range room {
      room[i] = make([]int, n)
      for j := range room[i] { fmt.Fscan(words, &room[i][j]) }
    }
    fmt.Println(calculateMinimumHP(room))
  }
}`,
  },
  rs: {
    file: "main.rs",
    probe: ["rustc", "-V"],
    build: ["rustc", "--edition=2021", "main.rs", "-o", "main.exe"],
    wrap: (code) => `struct Solution;
${code}
fn main() {
  let input = std::io::read_to_string(std::io::stdin()).unwrap();
  let mut words = input.split_whitespace().map(|word| word.parse::<i32>().unwrap());
  while let (Some(m), Some(n)) = (words.next(), words.next()) {
    let room = (0..m).map(|_| words.by_ref().take(n as usize).collect()).collect();
    println!("{}", Solution::calculate_minimum_hp(room));
  }
}`,
  },
};

function answers({ file, wrap, build, run }, code, grids) {
  const cwd = mkdtempSync(join(tmpdir(), "listing-"));
  const execute = ([program, ...args], input) =>
    execFileSync(program, args, { cwd, input, encoding: "utf8" });
  try {
    writeFileSync(join(cwd, file), wrap(code));
    if (build) execute(build);
    const input = grids
      .map((grid) => `${grid.length} ${grid[0].length}\n${grid.flat().join(" ")}\n`)
      .join("");
    return execute(run ?? [join(cwd, "main.exe")], input)
      .trim()
      .split(/\s+/)
      .map(Number);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

for (const [extension, language] of Object.entries(LANGUAGES)) {
  const [compiler, flag] = language.probe;
  const skip = !process.env.CI && spawnSync(compiler, [flag]).status !== 0 && `${compiler} is not installed`;
  const methods = ["js", "py"].includes(extension) ? readdirSync("www/listings") : ["table", "rolling-row"];
  for (const method of methods) {
    test(`${method}/solution.${extension} gives the method's answers`, { skip }, () => {
      const code = readFileSync(`www/listings/${method}/solution.${extension}`, "utf8");
      const grids = [
        CLASSIC,
        TRAP,
        ...small,
        ...large.filter((grid) => trace(grid, { method }).answer !== undefined),
      ];
      assert.deepEqual(
        answers(language, code, grids),
        grids.map((grid) => trace(grid, { method }).answer),
      );
    });
  }
}
