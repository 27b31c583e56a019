function calculateMinimumHP(dungeon) {
  const m = dungeon.length;
  const n = dungeon[0].length;
  // Each room keeps one pair: [need, total].
  const dp = dungeon.map(() => []);
  for (let i = 0; i < m; i++) {
    for (let j = 0; j < n; j++) {
      const room = dungeon[i][j];
      let left = [Infinity, 0];
      let above = [Infinity, 0];
      if (i === 0 && j === 0) {
        above = add([1, 0], room); // @entrance
      }
      if (j > 0) {
        left = add(dp[i][j - 1], room); // @has-left
      }
      if (i > 0) {
        above = add(dp[i - 1][j], room); // @has-above
      }
      dp[i][j] = best(left, above); // @keep-pair
    }
  }
  return dp[m - 1][n - 1][0]; // @move
}

function best(a, b) {
  if (a[0] !== b[0]) { // @keep-pair
    return a[0] < b[0] ? a : b; // @lower-need
  }
  return a[1] > b[1] ? a : b; // @equal-need
}

function add(way, room) {
  const total = way[1] + room;
  return [Math.max(way[0], 1 - total), total];
}
