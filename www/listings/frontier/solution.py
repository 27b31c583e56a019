class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])
    pairs = {(-1, 0): [(1, 0)]}
    for i in range(m):
      for j in range(n):
        offers = []
        for at in (i, j-1), (i-1, j):
          for need, total in pairs.get(at, []):
            total += room[i][j]
            need = max(need, 1 - total)
            offers.append((need, total))
        offers.sort(key=lambda p: (p[0], -p[1]))
        kept = pairs[i, j] = []
        for need, total in offers:
          if not kept or total > kept[-1][1]:  # @weigh
            kept.append((need, total))  # @weigh
    return pairs[m-1, n-1][0][0]  # @move
