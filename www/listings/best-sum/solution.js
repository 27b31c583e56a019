function calculateMinimumHP(dungeon) {
  const m = dungeon.length;
  const n = dungeon[0].length;
  const sums = dungeon.map(() => []);
  const needs = dungeon.map(() => []);
  for (let i = 0; i < m; i++) {
    for (let j = 0; j < n; j++) {
      let left = -Infinity;
      let above = -Infinity;
      if (j > 0) {
        left = sums[i][j - 1]; // @has-left
      }
      if (i > 0) {
        above = sums[i - 1][j]; // @has-above
      }
      let need, total;
      if (i === 0 && j === 0) {
        [need, total] = [1, 0]; // @entrance
      } else if (left >= above) {
        need = needs[i][j - 1]; // @right
        total = left; // @right
      } else {
        need = needs[i - 1][j]; // @down
        total = above; // @down
      }
      total += dungeon[i][j]; // @keep-total
      need = Math.max(need, 1 - total); // @keep-total
      sums[i][j] = total; // @keep-total
      needs[i][j] = need; // @keep-total
    }
  }
  return needs[m - 1][n - 1]; // @move
}
