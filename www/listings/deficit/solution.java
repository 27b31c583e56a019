class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int m = dungeon.length;
        int n = dungeon[0].length;
        int[][] dp = new int[m][n];
        int room = dungeon[m - 1][n - 1]; // @princess
        dp[m - 1][n - 1] = loss(0, room); // @princess
        for (int j = n - 2; j >= 0; j--) {
            room = dungeon[m - 1][j]; // @last-row
            int after = dp[m - 1][j + 1]; // @last-row
            dp[m - 1][j] = loss(after, room); // @last-row
        }
        for (int i = m - 2; i >= 0; i--) {
            room = dungeon[i][n - 1]; // @last-col
            int after = dp[i + 1][n - 1]; // @last-col
            dp[i][n - 1] = loss(after, room); // @last-col
        }
        for (int j = n - 2; j >= 0; j--) {
            for (int i = m - 2; i >= 0; i--) {
                room = dungeon[i][j]; // @inner
                int right = dp[i][j + 1]; // @inner
                int down = dp[i + 1][j]; // @inner
                int best = Math.min(right, down); // @inner
                dp[i][j] = loss(best, room); // @inner
            }
        }
        return dp[0][0] + 1; // @add-one @move
    }

    private int loss(int after, int room) {
        return Math.max(0, after - room);
    }
}
