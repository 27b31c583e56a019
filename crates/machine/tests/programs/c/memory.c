// malloc and its kin, and arrays of variable length.
#include <stdlib.h>
#include <string.h>

static int corner(int m, int n, int table[m][n]) { return table[m - 1][n - 1]; }
static int ascending(const void* a, const void* b) { return *(const int*) a - *(const int*) b; }

int calculateMinimumHP(int** dungeon, int dungeonSize, int* dungeonColSize) {
    int m = dungeonSize, n = dungeonColSize[0];
    int** rows = malloc(m * sizeof *rows);
    for (int i = 0; i < m; i++) {
        rows[i] = (int*) calloc(n + 1, sizeof(int));
        memcpy(rows[i], dungeon[i], n * sizeof(int));
    }
    qsort(rows[0], n + 1, sizeof(int), ascending);
    rows[0] = realloc(rows[0], sizeof(int) * (n + 2));
    rows[0][n + 1] = 77;
    for (int* at = rows[0]; at != rows[0] + n + 2; at++) printf("%d ", *at);
    putchar('\n');

    int (*grid)[n] = malloc(sizeof(int[m][n]));
    memset(grid, -1, m * sizeof *grid);
    long table[m + 1][n + 1];
    memset(table, 0x3f, sizeof(table));
    printf("%d %ld %zu\n", corner(m, n, grid), table[m][n], sizeof table[0]);
    memset(grid[0], 1, 8);
    printf("%x %x %x\n", grid[0][0], grid[0][1], grid[0][2]);
    int pair[2] = {-1, -1};
    memset(pair, 0, 5);
    printf("%x %x\n", pair[0], pair[1]);
    free(grid);
    for (int i = 0; i < m; i++) free(rows[i]);
    free(rows);
    return *(*(dungeon + m - 1) + n - 1);
}
