class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int m = dungeon.length;
        int n = dungeon[0].length;
        int[][] dp = new int[m][n];
        int room = dungeon[m - 1][n - 1]; // @princess
        dp[m - 1][n - 1] = need(1, room); // @princess
        for (int j = n - 2; j >= 0; j--) {
            room = dungeon[m - 1][j]; // @last-row
            int after = dp[m - 1][j + 1]; // @last-row
            dp[m - 1][j] = need(after, room); // @last-row
        }
        for (int i = m - 2; i >= 0; i--) {
            room = dungeon[i][n - 1]; // @last-col
            int after = dp[i + 1][n - 1]; // @last-col
            dp[i][n - 1] = need(after, room); // @last-col
        }
        for (int i = m - 2; i >= 0; i--) {
            for (int j = n - 2; j >= 0; j--) {
                room = dungeon[i][j]; // @inner
                int right = need(dp[i][j + 1], room); // @inner
                int down = need(dp[i + 1][j], room); // @inner
                dp[i][j] = Math.min(right, down); // @inner
            }
        }
        return dp[0][0]; // @move
    }

    private int need(int after, int room) {
        return Math.max(1, after - room);
    }
}
