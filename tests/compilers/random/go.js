// How random programs are written in Go.

import { floatTypes, integerTypes, OPERATORS } from "./arithmetic.js";

const FLOATS = floatTypes("float32", "float64");
const SIGNED = ["int8", "int16", "int32", "int64", "int"];

export const GO = {
  types: [...integerTypes(...SIGNED, ...SIGNED.map((name) => `u${name}`)), ...FLOATS],
  double: FLOATS[1],
  operators: [...OPERATORS, "&^"],
  shiftMasks: [7, 31, 127],
  complement: "^",
  cast: (type, code) => `${type.name}(${code})`,
  declare: (_, name, value) => `${name} := ${value}`,
  choose: (_, first, second) => `${first.length % 2 ? "min" : "max"}(${first}, ${second})`,
  when: (condition, then, otherwise) => `if ${condition} { ${then} } else { ${otherwise} }`,
  repeat: (times, body) => `for range ${times} { ${body} }`,
  print: (_, name) => `fmt.Println(${name})`,
  sharing: {
    state: [
      "a, b := []int{@v, @v, @v}, make([]int, 3, 5)",
      "g, h := [3][3]int{{@v}, {@v, @v}}, [][]int{a, b, {@v, @v, @v}}",
      "p, q := pair{@v, g[1], a}, pair{list: b}",
      "r, s := &a[@i], &p",
      "m := map[int]pair{0: p}",
    ],
    moves: [
      "a = b",
      "b = h[@i]",
      "a, b = b, a",
      "a[@i], b[@i] = b[@i], a[@i]",
      "a[@i] = @v",
      "b[@i] += a[@i]",
      "b = append(b, @v)",
      "a = append(a[:2], @v)",
      "a = append([]int{}, b[:3]...)",
      "b = g[@i][:]",
      "copy(a[1:], b)",
      "g[@i] = g[@i]",
      "g[@i], g[@i] = p.cells, g[@i]",
      "h[@i] = a",
      "h[@i][@i]++",
      "p = q",
      "p, q = q, p",
      "q.cells = g[@i]",
      "*s = pair{@v, q.cells, b}",
      "s = &q",
      "s.cells[@i] = *r",
      "r = &s.x",
      "r = &p.cells[@i]",
      "r = &g[@i][@i]",
      "*r += @v",
      "m[@i] = *s",
      "if found, ok := m[@i]; ok { found.x++; q = found }",
      "q = p.changed()",
      "p.change()",
      "for i, row := range g { row[@i] = @v; g[2-i][@i] += row[@i] }",
      "for _, row := range h { row[@i]-- }",
      "func(own pair) { own.x++; q.x = own.x }(p)",
      "sort.Ints(a)",
    ],
    print: "fmt.Println(a, b, g, h, p, q, *r, s.x, m, g[@i] == p.cells)",
  },
  program: (cases) => `type pair struct { x int; cells [3]int; list []int }
func (p pair) changed() pair { p.x++; p.cells[0]++; p.list[0]++; return p }
func (p *pair) change() { p.x--; p.cells[1]-- }
func bounded(x float64) float64 { if x > 0 && x < 100 { return x }; return 1 }
${cases.map((body, index) => `func case${index}(rooms []int) {\n${body}\n}`).join("\n")}
func calculateMinimumHP(dungeon [][]int) int {
${cases.map((_, index) => `if dungeon[0][0] == ${index} { case${index}(dungeon[0]) }`).join("\n")}
return 0
}
`,
};
