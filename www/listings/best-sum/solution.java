class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int m = dungeon.length;
        int n = dungeon[0].length;
        int[][] sums = new int[m][n];
        int[][] needs = new int[m][n];
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int left = Integer.MIN_VALUE;
                int above = Integer.MIN_VALUE;
                if (j > 0) {
                    left = sums[i][j - 1]; // @has-left
                }
                if (i > 0) {
                    above = sums[i - 1][j]; // @has-above
                }
                int need, total;
                if (i == 0 && j == 0) {
                    need = 1; // @entrance
                    total = 0; // @entrance
                } else if (left >= above) {
                    need = needs[i][j - 1]; // @right
                    total = left; // @right
                } else {
                    need = needs[i - 1][j]; // @down
                    total = above; // @down
                }
                total += dungeon[i][j]; // @keep-total
                need = Math.max(need, 1 - total); // @keep-total
                sums[i][j] = total; // @keep-total
                needs[i][j] = need; // @keep-total
            }
        }
        return needs[m - 1][n - 1]; // @move
    }
}
