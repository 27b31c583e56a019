class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])
    dp = [[0] * n for _ in range(m)]
    def need(i, j, after):
      return max(1, after - room[i][j])
    dp[-1][-1] = need(-1, -1, 1)  # @princess
    for j in reversed(range(n-1)):
      dp[-1][j] = need(-1, j, dp[-1][j+1])  # @last-row
    for i in reversed(range(m-1)):
      dp[i][-1] = need(i, -1, dp[i+1][-1])  # @last-col
    for i in reversed(range(m-1)):
      for j in reversed(range(n-1)):
        right = need(i, j, dp[i][j+1])  # @inner
        down = need(i, j, dp[i+1][j])  # @inner
        dp[i][j] = min(right, down)  # @inner
    return dp[0][0]  # @move
