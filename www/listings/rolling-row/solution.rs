impl Solution {
  pub fn calculate_minimum_hp(
    room: Vec<Vec<i32>>,
  ) -> i32 {
    let (m, n) = (room.len(), room[0].len());
    let mut dp = vec![i32::MAX; n+1];
    dp[n-1] = 1;
    for i in (0..m).rev() {
      for j in (0..n).rev() {
        let best = dp[j+1].min(dp[j]); // @overwrite
        dp[j] = (best - room[i][j]).max(1); // @overwrite
      }
    }
    dp[0] // @move
  }
}
