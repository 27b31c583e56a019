import java.util.Arrays;

class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int m = dungeon.length;
        int n = dungeon[0].length;
        int[][] dp = new int[m + 1][n + 1];
        for (int[] row : dp) {
            Arrays.fill(row, Integer.MAX_VALUE);
        }
        dp[m][n - 1] = 1;
        for (int i = m - 1; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                int right = dp[i][j + 1]; // @fill
                int down = dp[i + 1][j]; // @fill
                int best = Math.min(right, down); // @fill
                int need = best - dungeon[i][j]; // @fill
                dp[i][j] = Math.max(1, need); // @fill
            }
        }
        return dp[0][0]; // @move
    }
}
