function calculateMinimumHP(dungeon) {
  const m = dungeon.length;
  const n = dungeon[0].length;
  let [i, j, need, total] = [0, 0, 1, 0];
  while (true) {
    total += dungeon[i][j]; // @choice
    need = Math.max(need, 1 - total); // @choice
    if (i === m - 1 && j === n - 1) { // @choice
      return need; // @arrived @move
    }
    const right = dungeon[i][j + 1] ?? -Infinity;
    const down = dungeon[i + 1]?.[j] ?? -Infinity;
    if (right > down) { // @right @down
      j++; // @right
    } else {
      i++; // @down
    }
  }
}
