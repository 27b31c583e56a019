// What the JavaScript tests share: an independent oracle, known dungeons and seeded ones.

export const CLASSIC = [
  [-2, -3, 3],
  [-5, -10, 1],
  [10, 30, -5],
];

/** Greedy and forward both give 5 here; the truth is 3. */
export const TRAP = [
  [1, -3, 3],
  [0, -2, 0],
  [-3, -3, -3],
];

function survives(grid, start) {
  let above = [start];
  for (const rooms of grid) {
    let left = 0;
    above = rooms.map((room, col) => {
      const entering = Math.max(left, above[col] ?? 0);
      left = entering > 0 ? entering + room : 0;
      return left;
    });
  }
  return above.at(-1) > 0;
}

/** Bisects on the start health, walking forward, so it shares nothing with the backward table. */
export function oracle(grid) {
  let [low, high] = [1, 2 ** 44];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (survives(grid, middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** A seeded source of integers in `low..high`, both included. */
export function seeded(seed) {
  let state = seed;
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + Math.floor((state / 2 ** 32) * (high - low + 1));
  };
}

export function gridOf(rows, cols, room) {
  return Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => room(row, col)));
}
