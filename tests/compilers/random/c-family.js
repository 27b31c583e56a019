// How random programs are written in C and C++. A signed overflow ends a case, in both runs alike.

import { C_LIKE, floatTypes, integerTypes, OPERATORS } from "./arithmetic.js";

const FLOATS = floatTypes("float", "double");
const SIGNED = ["char", "short", "int", "long long"];

const SHARED = {
  ...C_LIKE,
  types: [...integerTypes(...SIGNED, ...SIGNED.map((name) => `unsigned ${name}`)), ...FLOATS],
  double: FLOATS[1],
  operators: OPERATORS,
  shiftMasks: [3, 7, 31],
  narrowsSilently: true,
  barrier: "EXACT",
};

/** gcc works out `(short) (a * b)` in 16 bits, and its sanitiser then misses the overflow of `int`. */
const barrier = (auto) => `#ifdef __SANITIZE_ADDRESS__
#define EXACT(x) ({ ${auto} result = (x); result; })
#else
#define EXACT(x) (x)
#endif`;

const BOUNDED = "double bounded(double x) { return x > 0 && x < 100 ? x : 1; }";
const functions = (cases, rooms) =>
  cases.map((body, index) => `void case${index}(${rooms}) {\n${body}\n}`).join("\n");
const calls = (cases) =>
  cases.map((_, index) => `if (dungeon[0][0] == ${index}) case${index}(dungeon[0]);`).join("\n");

/** A NaN's sign is not defined, and would be printed. */
const withoutNaN = (name) => `(${name} == ${name} ? ${name} : 0)`;

const POINTER_MOVES = [
  "a[@i] = @v;",
  "b[@i] += a[@i];",
  "g[@i][@i]--;",
  "r = &a[@i];",
  "r = &p.x;",
  "r = s->cells + @i;",
  "*r += @v;",
  "(*r)++;",
  "p = q;",
  "q = *s;",
  "s = s == &p ? &q : &p;",
  "s->cells[@i] = *r;",
  "q.x = @v;",
  "q = changed(p, &q);",
];
const PAIR = `typedef struct Pair { int x; int cells[3]; } Pair;
Pair changed(Pair copy, Pair *shared) { copy.cells[1]++; shared->x = copy.x++; return copy; }`;
const PAIRS = "Pair p = {@v, {@v, @v, @v}}, q = {@v}, *s = &p;";
const SHOW = (row) => `void show(${row} cells) { printf("[%d %d %d]", cells[0], cells[1], cells[2]); }`;
const PRINT =
  'show(a); show(b); show(g[@i]); show(p.cells); show(q.cells); printf("%d %d %d\\n", p.x, q.x, *r);';

export const C = {
  ...SHARED,
  print: (type, name) =>
    type.float ? `printf("%.3f\\n", ${withoutNaN(name)});` : `printf("%lld\\n", (long long) ${name});`,
  sharing: {
    state: [
      "int a[3] = {@v, @v}, g[3][3] = {{@v}, {@v, @v, @v}}, *b = calloc(3, sizeof(int)), *r = a;",
      PAIRS,
    ],
    moves: [
      ...POINTER_MOVES,
      "b = a;",
      "b = g[@i];",
      "b = q.cells;",
      "memmove(a, b, sizeof a);",
      "memset(g[@i], -1, sizeof g[0]);",
      "memset(b, 0, 2 * sizeof(int));",
    ],
    print: PRINT,
  },
  program: (
    cases,
  ) => `${[barrier("__auto_type"), BOUNDED, PAIR, SHOW("int *"), functions(cases, "int *rooms")].join("\n")}
int calculateMinimumHP(int **dungeon, int rows, int *widths) {
${calls(cases)}
return 0;
}
`,
};

export const CPP = {
  ...SHARED,
  print: (type, name) => `cout << ${type.float ? withoutNaN(name) : `+${name}`} << "\\n";`,
  sharing: {
    state: [
      "vector<int> a = {@v, @v, @v}, c(3);",
      "vector<vector<int>> g(3, a);",
      "vector<int> &b = g[@i];",
      "int *r = &c[@i];",
      PAIRS,
    ],
    moves: [
      ...POINTER_MOVES,
      "a = b;",
      "b = a;",
      "g[@i] = g[@i];",
      "swap(a[@i], b[@i]);",
      "swap(p, q);",
      "for (auto row : g) row[@i] = @v;",
      "for (auto &row : g) row[@i]++;",
      "for (int &cell : a) cell -= @v;",
      "{ auto copy = b; copy[@i] = @v; a[@i] = copy[@i]; }",
      "{ int &cell = a[@i]; cell = b[@i]; cell++; }",
      "{ auto old = [=]() { return a[@i]; }; a[@i] = @v; p.x = old(); }",
      "r = &g[@i][@i];",
      "[&]() { a[@i] = @v; }();",
      "{ pair<int, int> two = {a[@i], b[@i]}; auto [x, y] = two; x++; auto &[u, w] = two; w++; p.x = two.first; q.x = two.second; }",
      "change(a, b);",
      "sort(a.begin(), a.end());",
      "fill(b.begin(), b.end(), @v);",
    ],
    print: PRINT,
  },
  program: (
    cases,
  ) => `${[barrier("auto"), BOUNDED, PAIR, SHOW("int *"), SHOW("const vector<int> &")].join("\n")}
void change(vector<int> copy, vector<int> &shared) { copy[0]++; shared[2] = copy[0]; }
${functions(cases, "vector<int> &rooms")}
class Solution {
public:
int calculateMinimumHP(vector<vector<int>> &dungeon) {
${calls(cases)}
return 0;
}
};
`,
};
