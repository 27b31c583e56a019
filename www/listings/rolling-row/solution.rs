impl Solution {
    pub fn calculate_minimum_hp(
        dungeon: Vec<Vec<i32>>,
    ) -> i32 {
        let m = dungeon.len();
        let n = dungeon[0].len();
        let mut dp = vec![i32::MAX; n + 1];
        dp[n - 1] = 1;
        for i in (0..m).rev() {
            for j in (0..n).rev() {
                let right = dp[j + 1]; // @overwrite
                let down = dp[j]; // @overwrite
                let best = right.min(down); // @overwrite
                let need = best - dungeon[i][j]; // @overwrite
                dp[j] = need.max(1); // @overwrite
            }
        }
        dp[0] // @move
    }
}
