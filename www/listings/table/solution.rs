impl Solution {
    pub fn calculate_minimum_hp(
        dungeon: Vec<Vec<i32>>,
    ) -> i32 {
        let m = dungeon.len();
        let n = dungeon[0].len();
        let mut dp =
            vec![vec![i32::MAX; n + 1]; m + 1];
        dp[m][n - 1] = 1;
        for i in (0..m).rev() {
            for j in (0..n).rev() {
                let right = dp[i][j + 1]; // @fill
                let down = dp[i + 1][j]; // @fill
                let best = right.min(down); // @fill
                let need = best - dungeon[i][j]; // @fill
                dp[i][j] = need.max(1); // @fill
            }
        }
        dp[0][0] // @move
    }
}
