class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])
    best = {(-1, 0): (1, 0)}
    for i in range(m):
      for j in range(n):
        pairs = []
        for way in (i-1, j), (i, j-1):
          if way in best:
            need, total = best[way]
            total += room[i][j]
            need = max(need, 1 - total)
            pairs.append((need, total))
        pairs.sort(key=lambda p: (p[0], -p[1]))  # @keep-pair
        best[i, j] = pairs[0]  # @keep-pair
    return best[m-1, n-1][0]  # @move
