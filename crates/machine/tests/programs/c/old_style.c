#define GAP(a, b) ((a) - (b) * (a))

static LIMIT = 9;
const SIDES[] = {2, 3};

typedef long long wide;
wide (*table)[3];
struct { int down, right; } const MOVES[] = {{0, 1}, {1, 0}};

twice(int a);
smaller(int a, int b) { return a < b ? a : b; }
twice(int a) { return 2 * a; }

main() { return 0; }

int calculateMinimumHP(int** dungeon, int rows, int* widths) {
  register bits = 8 * sizeof(int) - 1;
  int row[3];
  printf("%d %d %d\n", bits, (int)(sizeof(long) + 2), (int)(sizeof(short) * sizeof(row) & 12));
  printf("%d %d\n", (int)(sizeof(row) / sizeof(row[0]) - 1), (int)(sizeof(char) - -rows));
  printf("%d\n", GAP(bits, rows) + (bits)&(rows));
  table = calloc(2, sizeof(*table));
  printf("%lld %d\n", table[1][2] + MOVES[1].down, (int)sizeof(bits)++);
  free(table);
  return smaller(twice(SIDES[1]), LIMIT) + dungeon[0][0];
}
