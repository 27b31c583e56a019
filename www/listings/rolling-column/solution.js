function calculateMinimumHP(room) {
  const m = room.length, n = room[0].length;
  const dp = Array(m + 1).fill(Infinity);
  dp[m-1] = 1;
  for (let j = n - 1; j >= 0; j--) {
    for (let i = m - 1; i >= 0; i--) {
      const best = Math.min(dp[i], dp[i+1]); // @overwrite
      dp[i] = Math.max(1, best - room[i][j]); // @overwrite
    }
  }
  return dp[0]; // @move
}
