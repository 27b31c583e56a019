from math import inf


class Solution:
    def calculateMinimumHP(self, dungeon):
        m, n = len(dungeon), len(dungeon[0])
        cache = [[0] * n for _ in range(m)]

        def need(i, j):  # @call @recall
            if i == m or j == n:
                return inf
            if cache[i][j] > 0:  # @call @recall
                return cache[i][j]  # @recall
            best = 1
            if (i, j) != (m - 1, n - 1):
                right = need(i, j + 1)
                down = need(i + 1, j)
                best = min(right, down)  # @onward
            room = dungeon[i][j]  # @return
            cache[i][j] = max(1, best - room)  # @return
            return cache[i][j]  # @return

        return need(0, 0)  # @move
