from math import inf

class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])
    dp = [inf] * (n+1)
    dp[n-1] = 1
    for i in reversed(range(m)):
      for j in reversed(range(n)):
        best = min(dp[j+1], dp[j])  # @overwrite
        dp[j] = max(1, best - room[i][j])  # @overwrite
    return dp[0]  # @move
