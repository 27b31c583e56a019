function calculateMinimumHP(dungeon) {
  const m = dungeon.length;
  const n = dungeon[0].length;

  function need(i, j) { // @call
    if (i === m || j === n) {
      return Infinity;
    }
    let best = 1;
    if (i < m - 1 || j < n - 1) {
      const right = need(i, j + 1);
      const down = need(i + 1, j);
      best = Math.min(right, down); // @onward
    }
    return Math.max(1, best - dungeon[i][j]); // @return
  }

  return need(0, 0); // @move
}
