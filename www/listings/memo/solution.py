from math import inf

class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])
    cache = {}
    def need(i, j):  # @call
      if i == m or j == n:
        return inf
      if (i, j) in cache:  # @recall
        return cache[i, j]  # @recall
      best = 1
      if (i, j) != (m-1, n-1):
        best = min(need(i, j+1), need(i+1, j))
      cache[i, j] = max(1, best - room[i][j])  # @return
      return cache[i, j]  # @return
    return need(0, 0)  # @move
