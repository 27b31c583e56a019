from math import inf


class Solution:
    def calculateMinimumHP(self, dungeon):
        m, n = len(dungeon), len(dungeon[0])
        sums = [[0] * n for _ in range(m)]
        needs = [[0] * n for _ in range(m)]
        for i in range(m):
            for j in range(n):
                left = above = -inf
                if j > 0:
                    left = sums[i][j - 1]  # @has-left
                if i > 0:
                    above = sums[i - 1][j]  # @has-above
                if i == 0 and j == 0:
                    need, total = 1, 0  # @entrance
                elif left >= above:
                    need = needs[i][j - 1]  # @right
                    total = left  # @right
                else:
                    need = needs[i - 1][j]  # @down
                    total = above  # @down
                total += dungeon[i][j]  # @keep-total
                need = max(need, 1 - total)  # @keep-total
                sums[i][j] = total  # @keep-total
                needs[i][j] = need  # @keep-total
        return needs[-1][-1]  # @move
