from math import inf


class Solution:
    def calculateMinimumHP(self, dungeon):
        m, n = len(dungeon), len(dungeon[0])

        def need(i, j):  # @call
            if i == m or j == n:
                return inf
            best = 1
            if (i, j) != (m - 1, n - 1):
                right = need(i, j + 1)
                down = need(i + 1, j)
                best = min(right, down)  # @onward
            return max(1, best - dungeon[i][j])  # @return

        return need(0, 0)  # @move
