import java.util.Arrays;

class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int m = dungeon.length;
        int n = dungeon[0].length;
        int[] dp = new int[m + 1];
        Arrays.fill(dp, Integer.MAX_VALUE);
        dp[m - 1] = 1;
        for (int j = n - 1; j >= 0; j--) {
            for (int i = m - 1; i >= 0; i--) {
                int right = dp[i]; // @overwrite
                int down = dp[i + 1]; // @overwrite
                int best = Math.min(right, down); // @overwrite
                int need = best - dungeon[i][j]; // @overwrite
                dp[i] = Math.max(1, need); // @overwrite
            }
        }
        return dp[0]; // @move
    }
}
