function calculateMinimumHP(room) {
  const m = room.length, n = room[0].length;
  const dp = Array.from({ length: m + 1 },
    () => Array(n + 1).fill(Infinity));
  dp[m][n-1] = 1;
  for (let i = m - 1; i >= 0; i--) {
    for (let j = n - 1; j >= 0; j--) {
      const best = Math.min(dp[i][j+1], dp[i+1][j]); // @fill
      dp[i][j] = Math.max(1, best - room[i][j]); // @fill
    }
  }
  return dp[0][0]; // @move
}
