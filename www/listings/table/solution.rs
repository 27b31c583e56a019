impl Solution {
  pub fn calculate_minimum_hp(
    room: Vec<Vec<i32>>,
  ) -> i32 {
    let (m, n) = (room.len(), room[0].len());
    let mut dp = vec![vec![i32::MAX; n+1]; m+1];
    dp[m][n-1] = 1;
    for i in (0..m).rev() {
      for j in (0..n).rev() {
        let best = dp[i][j+1].min(dp[i+1][j]); // @fill
        dp[i][j] = (best - room[i][j]).max(1); // @fill
      }
    }
    dp[0][0] // @move
  }
}
