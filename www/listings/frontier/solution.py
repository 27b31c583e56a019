from math import inf


class Solution:
    def calculateMinimumHP(self, dungeon):
        m, n = len(dungeon), len(dungeon[0])
        # Each room keeps pairs of (need, total).
        dp = [[None] * n for _ in range(m)]
        for i in range(m):
            for j in range(n):
                ways = []
                if i == 0 and j == 0:
                    ways.append((1, 0))
                if j > 0:
                    ways += dp[i][j - 1]
                if i > 0:
                    ways += dp[i - 1][j]
                room = dungeon[i][j]
                dp[i][j] = self.keep(ways, room)
        return dp[-1][-1][0][0]  # @move

    def keep(self, ways, room):
        offers = []
        for need, total in ways:
            total += room
            need = max(need, 1 - total)
            offers.append((need, total))
        offers.sort(key=lambda p: (p[0], -p[1]))
        kept = []
        highest = -inf
        for need, total in offers:  # @weigh
            if total > highest:  # @weigh
                kept.append((need, total))  # @kept
                highest = total  # @kept
        return kept
