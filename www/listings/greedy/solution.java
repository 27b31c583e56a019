class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int m = dungeon.length;
        int n = dungeon[0].length;
        int i = 0, j = 0, need = 1, total = 0;
        while (true) {
            total += dungeon[i][j]; // @choice
            need = Math.max(need, 1 - total); // @choice
            if (i == m - 1 && j == n - 1) { // @choice
                return need; // @arrived @move
            }
            int right = Integer.MIN_VALUE;
            int down = Integer.MIN_VALUE;
            if (j + 1 < n) {
                right = dungeon[i][j + 1];
            }
            if (i + 1 < m) {
                down = dungeon[i + 1][j];
            }
            if (right > down) { // @right @down
                j++; // @right
            } else {
                i++; // @down
            }
        }
    }
}
