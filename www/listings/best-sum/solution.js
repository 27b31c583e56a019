function calculateMinimumHP(room) {
  const m = room.length, n = room[0].length;
  const best = room.map(() => []);
  for (let i = 0; i < m; i++) {
    for (let j = 0; j < n; j++) {
      const left = best[i][j-1];
      const above = best[i-1]?.[j];
      let from = left ?? above ?? [1, 0];
      if (above && above[1] > from[1]) from = above; // @keep-total
      const total = from[1] + room[i][j]; // @keep-total
      const need = Math.max(from[0], 1 - total);
      best[i][j] = [need, total];
    }
  }
  return best[m-1][n-1][0]; // @move
}
