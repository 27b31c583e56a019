function calculateMinimumHP(dungeon) {
  const m = dungeon.length;
  const n = dungeon[0].length;
  // Each room keeps pairs of [need, total].
  const dp = dungeon.map(() => []);
  for (let i = 0; i < m; i++) {
    for (let j = 0; j < n; j++) {
      const left = j > 0 ? dp[i][j - 1] : [];
      const above = i > 0 ? dp[i - 1][j] : [];
      const ways = [...left, ...above];
      if (i === 0 && j === 0) {
        ways.push([1, 0]);
      }
      dp[i][j] = keep(ways, dungeon[i][j]);
    }
  }
  return dp[m - 1][n - 1][0][0]; // @move
}

function keep(ways, room) {
  const offers = ways.map(([need, before]) => {
    const total = before + room;
    return [Math.max(need, 1 - total), total];
  });
  offers.sort(
    (a, b) => a[0] - b[0] || b[1] - a[1],
  );
  const kept = [];
  let highest = -Infinity;
  for (const [need, total] of offers) { // @weigh
    if (total > highest) { // @weigh
      kept.push([need, total]); // @kept
      highest = total; // @kept
    }
  }
  return kept;
}
