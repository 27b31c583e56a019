function calculateMinimumHP(dungeon) {
  const m = dungeon.length;
  const n = dungeon[0].length;
  const dp = dungeon.map(() => Array(n).fill(0));
  const need = (after, room) =>
    Math.max(1, after - room);

  let room = dungeon[m - 1][n - 1]; // @princess
  dp[m - 1][n - 1] = need(1, room); // @princess
  for (let j = n - 2; j >= 0; j--) {
    room = dungeon[m - 1][j]; // @last-row
    const after = dp[m - 1][j + 1]; // @last-row
    dp[m - 1][j] = need(after, room); // @last-row
  }
  for (let i = m - 2; i >= 0; i--) {
    room = dungeon[i][n - 1]; // @last-col
    const after = dp[i + 1][n - 1]; // @last-col
    dp[i][n - 1] = need(after, room); // @last-col
  }
  for (let i = m - 2; i >= 0; i--) {
    for (let j = n - 2; j >= 0; j--) {
      room = dungeon[i][j]; // @inner
      const right = need(dp[i][j + 1], room); // @inner
      const down = need(dp[i + 1][j], room); // @inner
      dp[i][j] = Math.min(right, down); // @inner
    }
  }
  return dp[0][0]; // @move
}
