function calculateMinimumHP(room) {
  const m = room.length, n = room[0].length;
  const dp = Array.from({ length: m },
    () => Array(n).fill(Infinity));
  function offer(i, j, after) {
    const need = Math.max(1, after - room[i][j]); // @offer @fill
    dp[i][j] = Math.min(dp[i][j], need); // @offer
  }
  offer(m - 1, n - 1, 1); // @fill
  for (let i = m - 1; i >= 0; i--) {
    for (let j = n - 1; j >= 0; j--) {
      if (i > 0) offer(i - 1, j, dp[i][j]);
      if (j > 0) offer(i, j - 1, dp[i][j]);
    }
  }
  return dp[0][0]; // @move
}
