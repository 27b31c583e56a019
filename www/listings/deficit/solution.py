class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])
    dp = [[0] * n for _ in range(m)]
    def loss(i, j, after):
      return max(0, after - room[i][j])
    dp[-1][-1] = loss(-1, -1, 0)  # @princess
    for j in reversed(range(n-1)):
      dp[-1][j] = loss(-1, j, dp[-1][j+1])  # @last-row
    for i in reversed(range(m-1)):
      dp[i][-1] = loss(i, -1, dp[i+1][-1])  # @last-col
    for j in reversed(range(n-1)):
      for i in reversed(range(m-1)):
        best = min(dp[i][j+1], dp[i+1][j])  # @inner
        dp[i][j] = loss(i, j, best)  # @inner
    return dp[0][0] + 1  # @add-one @move
