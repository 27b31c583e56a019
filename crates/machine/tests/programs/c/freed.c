// The answer is read after its table is freed.
int calculateMinimumHP(int** dungeon, int dungeonSize, int* dungeonColSize) {
    int* need = calloc(dungeonSize, sizeof(int));
    free(need);
    return need[0];
}
