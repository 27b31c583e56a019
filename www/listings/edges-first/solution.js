function calculateMinimumHP(room) {
  const m = room.length, n = room[0].length;
  const dp = Array.from({ length: m },
    () => Array(n).fill(0));
  const need = (i, j, after) =>
    Math.max(1, after - room[i][j]);
  dp[m-1][n-1] = need(m-1, n-1, 1); // @princess
  for (let j = n - 2; j >= 0; j--)
    dp[m-1][j] = need(m-1, j, dp[m-1][j+1]); // @last-row
  for (let i = m - 2; i >= 0; i--)
    dp[i][n-1] = need(i, n-1, dp[i+1][n-1]); // @last-col
  for (let i = m - 2; i >= 0; i--) {
    for (let j = n - 2; j >= 0; j--) {
      const right = need(i, j, dp[i][j+1]); // @inner
      const down = need(i, j, dp[i+1][j]); // @inner
      dp[i][j] = Math.min(right, down); // @inner
    }
  }
  return dp[0][0]; // @move
}
