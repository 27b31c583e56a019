class Solution:
    def calculateMinimumHP(self, dungeon):
        m, n = len(dungeon), len(dungeon[0])
        dp = [[0] * n for _ in range(m)]

        def loss(after, room):
            return max(0, after - room)

        room = dungeon[-1][-1]  # @princess
        dp[-1][-1] = loss(0, room)  # @princess
        for j in reversed(range(n - 1)):
            room = dungeon[-1][j]  # @last-row
            after = dp[-1][j + 1]  # @last-row
            dp[-1][j] = loss(after, room)  # @last-row
        for i in reversed(range(m - 1)):
            room = dungeon[i][-1]  # @last-col
            after = dp[i + 1][-1]  # @last-col
            dp[i][-1] = loss(after, room)  # @last-col
        for j in reversed(range(n - 1)):
            for i in reversed(range(m - 1)):
                room = dungeon[i][j]  # @inner
                right = dp[i][j + 1]  # @inner
                down = dp[i + 1][j]  # @inner
                best = min(right, down)  # @inner
                dp[i][j] = loss(best, room)  # @inner
        return dp[0][0] + 1  # @add-one @move
