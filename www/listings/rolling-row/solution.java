import java.util.Arrays;

class Solution {
  public int calculateMinimumHP(int[][] room) {
    int m = room.length, n = room[0].length;
    int[] dp = new int[n + 1];
    Arrays.fill(dp, Integer.MAX_VALUE);
    dp[n-1] = 1;
    for (int i = m - 1; i >= 0; i--) {
      for (int j = n - 1; j >= 0; j--) {
        int best = Math.min(dp[j+1], dp[j]); // @overwrite
        dp[j] = Math.max(1, best - room[i][j]); // @overwrite
      }
    }
    return dp[0]; // @move
  }
}
