from math import inf

class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])
    dp = [inf] * (m+1)
    dp[m-1] = 1
    for j in reversed(range(n)):
      for i in reversed(range(m)):
        best = min(dp[i], dp[i+1])  # @overwrite
        dp[i] = max(1, best - room[i][j])  # @overwrite
    return dp[0]  # @move
