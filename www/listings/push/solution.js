function calculateMinimumHP(dungeon) {
  const m = dungeon.length;
  const n = dungeon[0].length;
  const dp = dungeon.map(() =>
    Array(n).fill(Infinity),
  );

  function offer(r, c, after) {
    const need = after - dungeon[r][c]; // @fill @offer
    const value = Math.max(1, need); // @fill @offer
    dp[r][c] = Math.min(dp[r][c], value); // @fill @offer
  }

  offer(m - 1, n - 1, 1); // @fill
  for (let i = m - 1; i >= 0; i--) {
    for (let j = n - 1; j >= 0; j--) {
      if (i > 0) {
        offer(i - 1, j, dp[i][j]); // @down
      }
      if (j > 0) {
        offer(i, j - 1, dp[i][j]); // @right
      }
    }
  }
  return dp[0][0]; // @move
}
