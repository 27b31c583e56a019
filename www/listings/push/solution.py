from math import inf

class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])
    dp = [[inf] * n for _ in range(m)]
    def offer(i, j, after):
      need = max(1, after - room[i][j])  # @offer @fill
      dp[i][j] = min(dp[i][j], need)  # @offer
    offer(m-1, n-1, 1)  # @fill
    for i in reversed(range(m)):
      for j in reversed(range(n)):
        if i > 0: offer(i-1, j, dp[i][j])
        if j > 0: offer(i, j-1, dp[i][j])
    return dp[0][0]  # @move
