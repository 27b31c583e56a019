from math import inf

class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])
    def need(i, j):  # @call
      if i == m or j == n:
        return inf
      best = 1
      if (i, j) != (m-1, n-1):
        best = min(need(i, j+1), need(i+1, j))
      return max(1, best - room[i][j])  # @return
    return need(0, 0)  # @move
