from math import inf


class Solution:
    def calculateMinimumHP(self, dungeon):
        m, n = len(dungeon), len(dungeon[0])
        dp = [[inf] * n for _ in range(m)]

        def offer(r, c, after):
            need = after - dungeon[r][c]  # @fill @offer
            value = max(1, need)  # @fill @offer
            dp[r][c] = min(dp[r][c], value)  # @fill @offer

        offer(m - 1, n - 1, 1)  # @fill
        for i in reversed(range(m)):
            for j in reversed(range(n)):
                if i > 0:
                    offer(i - 1, j, dp[i][j])  # @down
                if j > 0:
                    offer(i, j - 1, dp[i][j])  # @right
        return dp[0][0]  # @move
