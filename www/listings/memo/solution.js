function calculateMinimumHP(dungeon) {
  const m = dungeon.length;
  const n = dungeon[0].length;
  const cache = dungeon.map(() =>
    Array(n).fill(0),
  );

  function need(i, j) { // @call @recall
    if (i === m || j === n) {
      return Infinity;
    }
    if (cache[i][j] > 0) { // @call @recall
      return cache[i][j]; // @recall
    }
    let best = 1;
    if (i < m - 1 || j < n - 1) {
      const right = need(i, j + 1);
      const down = need(i + 1, j);
      best = Math.min(right, down); // @onward
    }
    const room = dungeon[i][j]; // @return
    cache[i][j] = Math.max(1, best - room); // @return
    return cache[i][j]; // @return
  }

  return need(0, 0); // @move
}
