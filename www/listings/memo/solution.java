class Solution {
    private int[][] dungeon;
    private int[][] cache;
    private int m, n;

    public int calculateMinimumHP(int[][] dungeon) {
        this.dungeon = dungeon;
        m = dungeon.length;
        n = dungeon[0].length;
        cache = new int[m][n];
        return need(0, 0); // @move
    }

    private int need(int i, int j) { // @call @recall
        if (i == m || j == n) {
            return Integer.MAX_VALUE;
        }
        if (cache[i][j] > 0) { // @call @recall
            return cache[i][j]; // @recall
        }
        int best = 1;
        if (i < m - 1 || j < n - 1) {
            int right = need(i, j + 1);
            int down = need(i + 1, j);
            best = Math.min(right, down); // @onward
        }
        int room = dungeon[i][j]; // @return
        cache[i][j] = Math.max(1, best - room); // @return
        return cache[i][j]; // @return
    }
}
