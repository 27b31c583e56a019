from math import inf

class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])
    dp = [[inf] * (n+1) for _ in range(m+1)]
    dp[m][n-1] = 1
    for i in reversed(range(m)):
      for j in reversed(range(n)):
        best = min(dp[i][j+1], dp[i+1][j])  # @fill
        dp[i][j] = max(1, best - room[i][j])  # @fill
    return dp[0][0]  # @move
