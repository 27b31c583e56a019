class Solution {
    private int[][] dungeon;
    private int m, n;

    public int calculateMinimumHP(int[][] dungeon) {
        this.dungeon = dungeon;
        m = dungeon.length;
        n = dungeon[0].length;
        return need(0, 0); // @move
    }

    private int need(int i, int j) { // @call
        if (i == m || j == n) {
            return Integer.MAX_VALUE;
        }
        int best = 1;
        if (i < m - 1 || j < n - 1) {
            int right = need(i, j + 1);
            int down = need(i + 1, j);
            best = Math.min(right, down); // @onward
        }
        return Math.max(1, best - dungeon[i][j]); // @return
    }
}
