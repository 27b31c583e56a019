function calculateMinimumHP(room) {
  const m = room.length, n = room[0].length;
  function survives(start) {
    const hp = room.map(() => Array(n).fill(0));
    for (let i = 0; i < m; i++) {
      for (let j = 0; j < n; j++) {
        const left = j > 0 ? hp[i][j-1] : 0;
        const above = i > 0 ? hp[i-1][j] : 0;
        const best = i + j > 0 // @reach
          ? Math.max(left, above) : start; // @reach
        if (best > 0) hp[i][j] = best + room[i][j]; // @reach
      }
    }
    return hp[m-1][n-1] > 0;
  }
  const worst = Math.min(0,
    ...room.map((row) => Math.min(...row)));
  let low = 1, high = 1 - worst * (m + n - 1);
  while (low < high) {
    const guess = Math.floor((low + high) / 2); // @guess
    if (survives(guess)) high = guess; // @verdict
    else low = guess + 1; // @verdict
  }
  return low; // @move
}
