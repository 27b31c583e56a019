function calculateMinimumHP(room) {
  const m = room.length, n = room[0].length;
  function need(i, j) { // @call
    if (i === m || j === n) return Infinity;
    const best = i === m - 1 && j === n - 1
      ? 1
      : Math.min(need(i, j+1), need(i+1, j));
    return Math.max(1, best - room[i][j]); // @return
  }
  return need(0, 0); // @move
}
