from math import inf


class Solution:
    def calculateMinimumHP(self, dungeon):
        m, n = len(dungeon), len(dungeon[0])
        dp = [[inf] * (n + 1)
              for _ in range(m + 1)]
        dp[m][n - 1] = 1
        for i in reversed(range(m)):
            for j in reversed(range(n)):
                right = dp[i][j + 1]  # @fill
                down = dp[i + 1][j]  # @fill
                best = min(right, down)  # @fill
                need = best - dungeon[i][j]  # @fill
                dp[i][j] = max(1, need)  # @fill
        return dp[0][0]  # @move
