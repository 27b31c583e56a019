import java.util.Arrays;

class Solution {
  public int calculateMinimumHP(int[][] room) {
    int m = room.length, n = room[0].length;
    int[][] dp = new int[m + 1][n + 1];
    for (int[] row : dp)
      Arrays.fill(row, Integer.MAX_VALUE);
    dp[m][n-1] = 1;
    for (int i = m - 1; i >= 0; i--) {
      for (int j = n - 1; j >= 0; j--) {
        int best = Math.min(dp[i][j+1], dp[i+1][j]); // @fill
        dp[i][j] = Math.max(1, best - room[i][j]); // @fill
      }
    }
    return dp[0][0]; // @move
  }
}
