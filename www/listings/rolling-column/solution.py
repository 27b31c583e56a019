from math import inf


class Solution:
    def calculateMinimumHP(self, dungeon):
        m, n = len(dungeon), len(dungeon[0])
        dp = [inf] * (m + 1)
        dp[m - 1] = 1
        for j in reversed(range(n)):
            for i in reversed(range(m)):
                right = dp[i]  # @overwrite
                down = dp[i + 1]  # @overwrite
                best = min(right, down)  # @overwrite
                need = best - dungeon[i][j]  # @overwrite
                dp[i] = max(1, need)  # @overwrite
        return dp[0]  # @move
