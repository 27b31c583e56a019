class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])
    def survives(start):
      hp = [[0] * (n+1) for _ in range(m+1)]
      hp[-1][0] = start
      for i in range(m):
        for j in range(n):
          best = max(hp[i][j-1], hp[i-1][j])  # @reach
          if best > 0:  # @reach
            hp[i][j] = best + room[i][j]  # @reach
      return hp[m-1][n-1] > 0
    worst = min(0, *map(min, room))
    low, high = 1, 1 - worst * (m+n-1)
    while low < high:
      guess = (low + high) // 2  # @guess
      if survives(guess): high = guess  # @verdict
      else: low = guess + 1  # @verdict
    return low  # @move
