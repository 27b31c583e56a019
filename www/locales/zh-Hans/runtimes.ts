import type { runtimes as en } from "../en/runtimes.js";

export const runtimes: typeof en = {
  fixedSizes: (rows, cols) =>
    `代码没有读取地下城的大小，所以每次都把 ${rows} 和 ${cols} 设成了它的行数和列数。`,
  signature: (name) => `无法判断该给 ${name} 传什么参数。请加一个调用它的 calculateMinimumHP(dungeon)。`,
  input: () => "这段代码从标准输入读取地下城。请把计算放进 calculateMinimumHP(dungeon)，并返回答案。",
  library: (name) => `这里没有 ${name}。`,
  python2: () => "这段代码用到了我们没有模拟的 Python 2 特性。",
};
