// How random programs are written in Java.

import { C_LIKE, floatTypes, integerTypes, OPERATORS } from "./arithmetic.js";

export const JAVA = {
  ...C_LIKE,
  types: [...integerTypes("byte", "short", "char", "int", "long"), ...floatTypes("float", "double")],
  operators: [...OPERATORS, ">>>"],
  shiftMasks: [7, 31, 127, -1],
  saturates: true,
  // Before release 19, Java wrote some floats with a digit to spare.
  print: (type, name) => `System.out.println(${type.float ? `(long) (${name} * 64.0)` : `+${name}`});`,
  sharing: {
    state: [
      "int[] a = {@v, @v, @v}, b = new int[3];",
      "int[][] g = {a, {@v, @v, @v}, new int[3]};",
      "Pair p = new Pair(@v, b), q = new Pair(@v, a.clone());",
      "List<int[]> list = new ArrayList<>(List.of(g[0], g[1], g[2]));",
      "Integer boxed = @v;",
    ],
    moves: [
      "a = b;",
      "b = g[@i];",
      "b = a.clone();",
      "a = Arrays.copyOf(q.cells, 3);",
      "a[@i] = @v;",
      "b[@i] += a[@i]++;",
      "a[@i] = b[@i] = g[@i][@i]--;",
      "g[@i] = a;",
      "g = g.clone();",
      "Arrays.fill(g, b);",
      "Arrays.fill(g[@i], @v);",
      "Arrays.sort(a);",
      "System.arraycopy(a, 0, b, 1, 2);",
      "p = q;",
      "q = new Pair(p.x, p.cells);",
      "p.x += @v;",
      "q.cells[@i] = p.x;",
      "change(p, a, q.x);",
      "for (int[] row : g) row[@i]++;",
      "for (int cell : a) cell = @v;",
      "list.set(@i, b);",
      "list.get(@i)[@i] = boxed++;",
      "list = new ArrayList<>(list);",
    ],
    print:
      'System.out.println(Arrays.toString(a) + Arrays.toString(b) + Arrays.deepToString(g) + p.x + " " + q.x + Arrays.toString(p.cells) + Arrays.toString(list.get(@i)) + boxed + (a == b));',
  },
  program: (cases) => `class Solution {
static class Pair { int x; int[] cells; Pair(int x, int[] cells) { this.x = x; this.cells = cells; } }
void change(Pair pair, int[] cells, int x) { pair.x++; cells[0] = x++; pair = null; cells = new int[1]; }
${cases.map((body, index) => `void case${index}(int[] rooms) {\n${body}\n}`).join("\n")}
public int calculateMinimumHP(int[][] dungeon) {
${cases.map((_, index) => `if (dungeon[0][0] == ${index}) case${index}(dungeon[0]);`).join("\n")}
return 0;
}
}
`,
};
