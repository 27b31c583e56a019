class Solution:
    def calculateMinimumHP(self, dungeon):
        m, n = len(dungeon), len(dungeon[0])
        dp = [[0] * n for _ in range(m)]

        def need(after, room):
            return max(1, after - room)

        room = dungeon[-1][-1]  # @princess
        dp[-1][-1] = need(1, room)  # @princess
        for j in reversed(range(n - 1)):
            room = dungeon[-1][j]  # @last-row
            after = dp[-1][j + 1]  # @last-row
            dp[-1][j] = need(after, room)  # @last-row
        for i in reversed(range(m - 1)):
            room = dungeon[i][-1]  # @last-col
            after = dp[i + 1][-1]  # @last-col
            dp[i][-1] = need(after, room)  # @last-col
        for i in reversed(range(m - 1)):
            for j in reversed(range(n - 1)):
                room = dungeon[i][j]  # @inner
                right = need(dp[i][j + 1], room)  # @inner
                down = need(dp[i + 1][j], room)  # @inner
                dp[i][j] = min(right, down)  # @inner
        return dp[0][0]  # @move
