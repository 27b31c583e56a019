class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int m = dungeon.length;
        int n = dungeon[0].length;
        // Each room keeps one pair: {need, total}.
        int[][][] dp = new int[m][n][];
        int[] start = {1, 0};
        int[] noWay = {Integer.MAX_VALUE, 0};
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int room = dungeon[i][j];
                int[] left = noWay, above = noWay;
                if (i == 0 && j == 0) {
                    above = add(start, room); // @entrance
                }
                if (j > 0) {
                    left = add(dp[i][j - 1], room); // @has-left
                }
                if (i > 0) {
                    above = add(dp[i - 1][j], room); // @has-above
                }
                dp[i][j] = best(left, above); // @keep-pair
            }
        }
        return dp[m - 1][n - 1][0]; // @move
    }

    private int[] best(int[] a, int[] b) {
        if (a[0] != b[0]) { // @keep-pair
            return a[0] < b[0] ? a : b; // @lower-need
        }
        return a[1] > b[1] ? a : b; // @equal-need
    }

    private int[] add(int[] way, int room) {
        int total = way[1] + room;
        int need = Math.max(way[0], 1 - total);
        return new int[] {need, total};
    }
}
