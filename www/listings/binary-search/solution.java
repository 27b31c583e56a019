class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int m = dungeon.length;
        int n = dungeon[0].length;
        int worst = 0;
        for (int[] row : dungeon) {
            for (int room : row) {
                worst = Math.min(worst, room);
            }
        }
        int low = 1;
        int high = 1 - worst * (m + n - 1);
        do {
            int guess = (low + high) / 2; // @guess
            if (survives(dungeon, guess)) {
                high = guess; // @survived
            } else {
                low = guess + 1; // @died
            }
        } while (low < high); // @verdict
        return low; // @move
    }

    private boolean survives(
            int[][] dungeon, int guess) {
        int m = dungeon.length;
        int n = dungeon[0].length;
        int[][] hp = new int[m][n];
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int left = j > 0 ? hp[i][j - 1] : 0; // @reach
                int above = i > 0 ? hp[i - 1][j] : 0; // @reach
                int best = Math.max(left, above); // @reach
                if (i == 0 && j == 0) { // @reach
                    best = guess; // @entrance
                }
                if (best == 0) { // @reach
                    continue; // @unreached
                }
                int health = best + dungeon[i][j]; // @entered
                hp[i][j] = Math.max(0, health); // @entered
            }
        }
        return hp[m - 1][n - 1] > 0;
    }
}
