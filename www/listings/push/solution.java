import java.util.Arrays;

class Solution {
    private int[][] dungeon;
    private int[][] dp;

    public int calculateMinimumHP(int[][] dungeon) {
        this.dungeon = dungeon;
        int m = dungeon.length;
        int n = dungeon[0].length;
        dp = new int[m][n];
        for (int[] row : dp) {
            Arrays.fill(row, Integer.MAX_VALUE);
        }
        offer(m - 1, n - 1, 1); // @fill
        for (int i = m - 1; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                if (i > 0) {
                    offer(i - 1, j, dp[i][j]); // @down
                }
                if (j > 0) {
                    offer(i, j - 1, dp[i][j]); // @right
                }
            }
        }
        return dp[0][0]; // @move
    }

    private void offer(int r, int c, int after) {
        int need = after - dungeon[r][c]; // @fill @offer
        int value = Math.max(1, need); // @fill @offer
        dp[r][c] = Math.min(dp[r][c], value); // @fill @offer
    }
}
