function calculateMinimumHP(dungeon) {
  const m = dungeon.length;
  const n = dungeon[0].length;
  const dp = Array(n + 1).fill(Infinity);
  dp[n - 1] = 1;
  for (let i = m - 1; i >= 0; i--) {
    for (let j = n - 1; j >= 0; j--) {
      const right = dp[j + 1]; // @overwrite
      const down = dp[j]; // @overwrite
      const best = Math.min(right, down); // @overwrite
      const need = best - dungeon[i][j]; // @overwrite
      dp[j] = Math.max(1, need); // @overwrite
    }
  }
  return dp[0]; // @move
}
