from math import inf


class Solution:
    def calculateMinimumHP(self, dungeon):
        m, n = len(dungeon), len(dungeon[0])
        i, j, need, total = 0, 0, 1, 0
        while True:
            total += dungeon[i][j]  # @choice
            need = max(need, 1 - total)  # @choice
            if i == m - 1 and j == n - 1:  # @choice
                return need  # @arrived @move
            right = down = -inf
            if j + 1 < n:
                right = dungeon[i][j + 1]
            if i + 1 < m:
                down = dungeon[i + 1][j]
            if right > down:  # @right @down
                j += 1  # @right
            else:
                i += 1  # @down
