// Reads dungeons until the input ends, and prints each one's answer. It serves C and C++.

#include <stdio.h>
#include <stdlib.h>

long long judge_solve(int **dungeon, int rows, int columns, int *widths);

int main(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
  for (int rows, columns; scanf("%d %d", &rows, &columns) == 2;) {
    int **dungeon = malloc(rows * sizeof *dungeon);
    int *widths = malloc(rows * sizeof *widths);
    for (int row = 0; row < rows; row++) {
      widths[row] = columns;
      dungeon[row] = malloc(columns * sizeof **dungeon);
      for (int column = 0; column < columns; column++) scanf("%d", &dungeon[row][column]);
    }
    printf("=> %lld\n", judge_solve(dungeon, rows, columns, widths));
  }
}
