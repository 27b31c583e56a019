function calculateMinimumHP(room) {
  const m = room.length, n = room[0].length;
  const dp = Array.from({ length: m },
    () => Array(n).fill(0));
  const loss = (i, j, after) =>
    Math.max(0, after - room[i][j]);
  dp[m-1][n-1] = loss(m-1, n-1, 0); // @princess
  for (let j = n - 2; j >= 0; j--)
    dp[m-1][j] = loss(m-1, j, dp[m-1][j+1]); // @last-row
  for (let i = m - 2; i >= 0; i--)
    dp[i][n-1] = loss(i, n-1, dp[i+1][n-1]); // @last-col
  for (let j = n - 2; j >= 0; j--) {
    for (let i = m - 2; i >= 0; i--) {
      const best = Math.min(dp[i][j+1], dp[i+1][j]); // @inner
      dp[i][j] = loss(i, j, best); // @inner
    }
  }
  return dp[0][0] + 1; // @add-one @move
}
