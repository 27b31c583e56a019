class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])
    best = {(-1, 0): (1, 0)}
    for i in range(m):
      for j in range(n):
        ways = (i, j-1), (i-1, j)
        pairs = [best[w] for w in ways if w in best]
        need, total = max(pairs, key=lambda p: p[1])  # @keep-total
        total += room[i][j]  # @keep-total
        best[i, j] = max(need, 1 - total), total
    return best[m-1, n-1][0]  # @move
