// A block that is sized in elements where bytes were meant.
int calculateMinimumHP(int** dungeon, int dungeonSize, int* dungeonColSize) {
    int* need = malloc(4 + dungeonColSize[0] % 2 * 4);
    for (int j = 0; j < 3; j++)
        need[j] = j;
    return need[0];
}
