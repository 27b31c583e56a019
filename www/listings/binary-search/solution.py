class Solution:
    def calculateMinimumHP(self, dungeon):
        m, n = len(dungeon), len(dungeon[0])
        worst = min(0, *map(min, dungeon))
        low, high = 1, 1 - worst * (m + n - 1)
        while True:
            guess = (low + high) // 2  # @guess
            if self.survives(dungeon, guess):
                high = guess  # @survived
            else:
                low = guess + 1  # @died
            if low == high:  # @verdict
                return low  # @move

    def survives(self, dungeon, guess):
        m, n = len(dungeon), len(dungeon[0])
        hp = [[0] * n for _ in range(m)]
        for i in range(m):
            for j in range(n):
                left = hp[i][j - 1] if j else 0  # @reach
                above = hp[i - 1][j] if i else 0  # @reach
                best = max(left, above)  # @reach
                if i == 0 and j == 0:  # @reach
                    best = guess  # @entrance
                if best == 0:  # @reach
                    continue  # @unreached
                health = best + dungeon[i][j]  # @entered
                hp[i][j] = max(0, health)  # @entered
        return hp[-1][-1] > 0
