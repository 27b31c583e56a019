from math import inf

class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])
    i, j, need, total = 0, 0, 1, 0
    while True:
      total += room[i][j]
      need = max(need, 1 - total)
      if (i, j) == (m-1, n-1):
        return need  # @move
      right = room[i][j+1] if j+1 < n else -inf
      down = room[i+1][j] if i+1 < m else -inf
      if right > down: j += 1  # @choice
      else: i += 1  # @choice
