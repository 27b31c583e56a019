function calculateMinimumHP(room) {
  const m = room.length, n = room[0].length;
  const dp = Array(n + 1).fill(Infinity);
  dp[n-1] = 1;
  for (let i = m - 1; i >= 0; i--) {
    for (let j = n - 1; j >= 0; j--) {
      const best = Math.min(dp[j+1], dp[j]); // @overwrite
      dp[j] = Math.max(1, best - room[i][j]); // @overwrite
    }
  }
  return dp[0]; // @move
}
