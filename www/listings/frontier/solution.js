function calculateMinimumHP(room) {
  const m = room.length, n = room[0].length;
  const pairs = room.map(() => []);
  for (let i = 0; i < m; i++) {
    for (let j = 0; j < n; j++) {
      const before = i + j === 0 ? [[1, 0]] : [
        ...(j > 0 ? pairs[i][j-1] : []),
        ...(i > 0 ? pairs[i-1][j] : []),
      ];
      const offers = before.map(([need, sum]) => {
        const total = sum + room[i][j];
        return [Math.max(need, 1 - total), total];
      });
      offers.sort((a, b) => a[0]-b[0] || b[1]-a[1]);
      const kept = [];
      for (const p of offers)
        if (!kept.length || p[1] > kept.at(-1)[1]) // @weigh
          kept.push(p); // @weigh
      pairs[i][j] = kept;
    }
  }
  return pairs[m-1][n-1][0][0]; // @move
}
