import java.util.Arrays;

class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int m = dungeon.length;
        int n = dungeon[0].length;
        int[] dp = new int[n + 1];
        Arrays.fill(dp, Integer.MAX_VALUE);
        dp[n - 1] = 1;
        for (int i = m - 1; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                int right = dp[j + 1]; // @overwrite
                int down = dp[j]; // @overwrite
                int best = Math.min(right, down); // @overwrite
                int need = best - dungeon[i][j]; // @overwrite
                dp[j] = Math.max(1, need); // @overwrite
            }
        }
        return dp[0]; // @move
    }
}
