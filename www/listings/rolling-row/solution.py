from math import inf


class Solution:
    def calculateMinimumHP(self, dungeon):
        m, n = len(dungeon), len(dungeon[0])
        dp = [inf] * (n + 1)
        dp[n - 1] = 1
        for i in reversed(range(m)):
            for j in reversed(range(n)):
                right = dp[j + 1]  # @overwrite
                down = dp[j]  # @overwrite
                best = min(right, down)  # @overwrite
                need = best - dungeon[i][j]  # @overwrite
                dp[j] = max(1, need)  # @overwrite
        return dp[0]  # @move
