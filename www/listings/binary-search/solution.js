function calculateMinimumHP(dungeon) {
  const m = dungeon.length;
  const n = dungeon[0].length;
  const worst = Math.min(
    0,
    ...dungeon.map((row) => Math.min(...row)),
  );
  let low = 1;
  let high = 1 - worst * (m + n - 1);
  do {
    const guess = Math.floor((low + high) / 2); // @guess
    if (survives(dungeon, guess)) {
      high = guess; // @survived
    } else {
      low = guess + 1; // @died
    }
  } while (low < high); // @verdict
  return low; // @move
}

function survives(dungeon, guess) {
  const m = dungeon.length;
  const n = dungeon[0].length;
  const hp = dungeon.map(() => Array(n).fill(0));
  for (let i = 0; i < m; i++) {
    for (let j = 0; j < n; j++) {
      const left = j > 0 ? hp[i][j - 1] : 0; // @reach
      const above = i > 0 ? hp[i - 1][j] : 0; // @reach
      let best = Math.max(left, above); // @reach
      if (i === 0 && j === 0) { // @reach
        best = guess; // @entrance
      }
      if (best === 0) { // @reach
        continue; // @unreached
      }
      const health = best + dungeon[i][j]; // @entered
      hp[i][j] = Math.max(0, health); // @entered
    }
  }
  return hp[m - 1][n - 1] > 0;
}
