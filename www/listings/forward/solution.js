function calculateMinimumHP(room) {
  const m = room.length, n = room[0].length;
  const best = room.map(() => []);
  for (let i = 0; i < m; i++) {
    for (let j = 0; j < n; j++) {
      const before = i + j === 0 ? [[1, 0]]
        : [best[i-1]?.[j], best[i][j-1]];
      const pairs = before.filter(Boolean)
        .map(([need, sum]) => {
          const total = sum + room[i][j];
          return [Math.max(need, 1 - total), total];
        });
      pairs.sort((a, b) => a[0]-b[0] || b[1]-a[1]); // @keep-pair
      best[i][j] = pairs[0]; // @keep-pair
    }
  }
  return best[m-1][n-1][0]; // @move
}
