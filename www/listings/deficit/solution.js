function calculateMinimumHP(dungeon) {
  const m = dungeon.length;
  const n = dungeon[0].length;
  const dp = dungeon.map(() => Array(n).fill(0));
  const loss = (after, room) =>
    Math.max(0, after - room);

  let room = dungeon[m - 1][n - 1]; // @princess
  dp[m - 1][n - 1] = loss(0, room); // @princess
  for (let j = n - 2; j >= 0; j--) {
    room = dungeon[m - 1][j]; // @last-row
    const after = dp[m - 1][j + 1]; // @last-row
    dp[m - 1][j] = loss(after, room); // @last-row
  }
  for (let i = m - 2; i >= 0; i--) {
    room = dungeon[i][n - 1]; // @last-col
    const after = dp[i + 1][n - 1]; // @last-col
    dp[i][n - 1] = loss(after, room); // @last-col
  }
  for (let j = n - 2; j >= 0; j--) {
    for (let i = m - 2; i >= 0; i--) {
      room = dungeon[i][j]; // @inner
      const right = dp[i][j + 1]; // @inner
      const down = dp[i + 1][j]; // @inner
      const best = Math.min(right, down); // @inner
      dp[i][j] = loss(best, room); // @inner
    }
  }
  return dp[0][0] + 1; // @add-one @move
}
