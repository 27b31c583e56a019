from math import inf


class Solution:
    def calculateMinimumHP(self, dungeon):
        m, n = len(dungeon), len(dungeon[0])
        # Each room keeps one pair: (need, total).
        dp = [[None] * n for _ in range(m)]

        def add(way, room):
            total = way[1] + room
            return max(way[0], 1 - total), total

        def best(a, b):
            if a[0] != b[0]:  # @keep-pair
                return a if a[0] < b[0] else b  # @lower-need
            return a if a[1] > b[1] else b  # @equal-need

        for i in range(m):
            for j in range(n):
                room = dungeon[i][j]
                left = above = (inf, 0)
                if i == 0 and j == 0:
                    above = add((1, 0), room)  # @entrance
                if j > 0:
                    left = add(dp[i][j - 1], room)  # @has-left
                if i > 0:
                    above = add(dp[i - 1][j], room)  # @has-above
                dp[i][j] = best(left, above)  # @keep-pair
        return dp[-1][-1][0]  # @move
