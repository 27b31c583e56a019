import type { Moment, Scale, TableReading } from "../../engine/check.js";
import type * as english from "../en/debugger.js";

const MOMENTS: Record<Moment, string> = {
  entering: "进入房间时所需的生命值",
  unclamped: "进入房间时所需的生命值（未取下限）",
  leaving: "离开房间时所需的生命值",
};

const SCALES: Record<Scale, string> = {
  need: "",
  deficit: "减 1（下限为 0）",
  "negated-deficit": "减 1 后的相反数",
  "negated-need": "的相反数",
};

const meaning = ({ moment, scale }: TableReading) => MOMENTS[moment] + SCALES[scale];

export const table: typeof english.table = {
  name: "我的表",
  question: "哪一格最先出错？",
  invitation: "任何语言都行，把 dp 表打印出来贴上即可。",
  dungeon: "程序输入的地下城",
  playgroundDungeon: (rows, cols) =>
    `现在是“演示”里那个 ${rows} × ${cols} 的地下城。如果你用的不是它，请粘贴替换。`,
  pastedDungeon: "这是你自己的地下城。清空后会改用“演示”里的那个。",
  runDungeon: "这是“我的代码”最近一次运行所用的地下城。",
  source: "表的来源",
  sources: { own: "我输入的", run: "最近一次运行" },
  notKept: "浏览器没有保存这些文字，刷新后会丢失。",
  table: "程序打印的表",
  tableNote: "嵌套列表、逐行打印，或者 dp[1][2] = 5 这样的行都可以。",
  run: "检查表格",
  waiting: {
    headline: "还没有检查",
    sentence:
      "一格算错，后面填的都会跟着错，所以只指出第一个错格和可能的原因。下限用 0、存相反数、存离开时所需的值，或者带边界行列，都不算错。",
  },
  unreadable: { dungeon: "无法读取地下城", table: "无法读取这张表" },
  noTable: "请把程序打印的数字贴到第二个输入框里。",
  doubt: "请确认下面的地下城就是你想要的那个。",
  shape: (table, dungeon) => ({
    headline: "大小对不上",
    sentence: `你的表是 ${table.rows} × ${table.cols}，而这个地下城是 ${dungeon.rows} × ${dungeon.cols}。程序输入的是它吗？`,
  }),
  right: ({ reading, padded, unstored }) => ({
    headline: "每一格都对",
    sentence: `每格存的是${meaning(reading)}。${padded ? "多出来的边界行列没有计入。" : ""}${unstored ? "公主那一格没有存，这没有问题。" : ""}`,
  }),
  forward: {
    headline: "这张表是正推出来的",
    sentence:
      "它记录的是从入口走到每个房间的情况，而这用一个数说不清：目前需要更多初始值的路线，可能带着更多生命值进入后面的房间。改成从公主倒推，一个数就够了。",
  },
  why: "看看正推为什么不行",
  fix: "看看倒推的表",
  wrong: (place, yours, right) => `${place} 这格：你的是 ${yours}，应为 ${right}`,
  empty: "空值或 ∞",
  padding: (value) => `它把边界上的 ${value} 当成了一条出路。除了紧挨公主的位置，边界都应该是无穷大。`,
  infinite: "这一格没有被填过，或者只读到了边界。检查一下循环的起点和终点。",
  noCause: "常见的失误都得不出这个数。请对照下面的算式检查代码。",
  first: "这是从公主倒推时第一个出错的格子。",
  readAs: (reading) => `你的格子是按“${meaning(reading)}”来理解的。`,
  asNeeds: "这里的算式和表用的是通常的所需生命值。",
  correct: "我的格子表示",
  bestFit: "自动判断",
  meaning,
  watch: "看看这一步",
};
