function calculateMinimumHP(room) {
  const m = room.length, n = room[0].length;
  let i = 0, j = 0, need = 1, total = 0;
  while (true) {
    total += room[i][j];
    need = Math.max(need, 1 - total);
    if (i === m - 1 && j === n - 1) return need; // @move
    const right = room[i][j+1] ?? -Infinity;
    const down = room[i+1]?.[j] ?? -Infinity;
    if (right > down) j++; // @choice
    else i++; // @choice
  }
}
