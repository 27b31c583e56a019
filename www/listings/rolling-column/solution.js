function calculateMinimumHP(dungeon) {
  const m = dungeon.length;
  const n = dungeon[0].length;
  const dp = Array(m + 1).fill(Infinity);
  dp[m - 1] = 1;
  for (let j = n - 1; j >= 0; j--) {
    for (let i = m - 1; i >= 0; i--) {
      const right = dp[i]; // @overwrite
      const down = dp[i + 1]; // @overwrite
      const best = Math.min(right, down); // @overwrite
      const need = best - dungeon[i][j]; // @overwrite
      dp[i] = Math.max(1, need); // @overwrite
    }
  }
  return dp[0]; // @move
}
