import type { check as english } from "../en/check.js";
import { many } from "../format.js";
import { table } from "./debugger.js";

const code: typeof english.code = {
  name: "我的代码",
  question: "你的解法错在哪？",
  invitation: "贴上代码，找一个小到一眼能看懂的反例。",
  editor: "你的解法",
  language: "编程语言",
  languages: { python: "Python", javascript: "JavaScript" },
  run: "检查代码",
  stop: "停止",
  keys: "Ctrl+Enter 检查 · Ctrl+] 缩进",
  switched: (language) => `这是 ${language} 代码，已替换你的 ${language} 草稿。按 Ctrl+Z 可撤销。`,
  outdated: "代码已经改动，这是改动前的结果。",
  waiting: {
    headline: "还没有检查",
    sentence:
      "把提交给力扣的代码原样贴进来即可。我们会用陷阱、随机和极限数据来测试，再把出错的用例缩小到可以手算。代码只在你的浏览器里运行，不会上传。",
  },
  loading: { headline: "正在加载 Python…", sentence: "需要等几秒，下次检查会快很多。" },
  trying: { headline: "正在测试…", sentence: "从小的地下城测起，最后是 200 × 200。" },
  shrinking: { headline: "找到反例了…", sentence: "正在把它缩小，并分析原因。" },
  count: (begun, size) => `第 ${many(begun)} 个：${size}`,
  passed: (tried) => ({
    headline: `${many(tried)} 个地下城全部答对`,
    sentence:
      "其中有针对常见错误的陷阱、10 × 10 以内的每种形状，以及数值达到 ±1000 的 200 × 200。这很有说服力，但不等于证明。",
  }),
  wrong: (size, yours, right) => ({
    headline: `你的答案 ${yours}，正解 ${right}`,
    sentence: `你的代码在这个 ${size} 的地下城上算错了。`,
  }),
  threw: (size, right) => ({
    headline: "代码运行出错",
    sentence: `出错的是下面这个 ${size} 的地下城，正解是 ${right}。`,
  }),
  notNumber: (size, right) => ({
    headline: "返回值不是数字",
    sentence: `下面这个 ${size} 的地下城，正解是 ${right}，而你的代码返回了：`,
  }),
  legend: "图中是正确的路线和表，“!”是生命值最低的地方。",
  cutShort: "测试提前结束了，可能还有更小的反例。",
  endless: (size, seconds) => ({
    headline: `卡在了 ${size}`,
    sentence: `这么小的地下城，${seconds} 秒还没有结果。找找有没有死循环。`,
  }),
  tooSlow: (size, seconds, right) => ({
    headline: `卡在了 ${size}`,
    sentence: `前 ${many(right)} 个都答对了，这一个 ${seconds} 秒还没有结果，而题目最大有 200 × 200。如果你在枚举所有路线，请把每个房间的答案记下来，避免重复计算。`,
  }),
  stalledAtTop: (seconds) => ({
    headline: "还没开始测试就卡住了",
    sentence: `函数外的代码运行了 ${seconds} 秒。看看那里或者你自己的测试调用里有没有死循环。`,
  }),
  crashed: (size) => ({
    headline: size ? `在 ${size} 上崩溃了` : "还没开始测试就崩溃了",
    sentence: "最常见的原因是递归太深，超出了浏览器的限制。请确认递归能到达终止条件。",
  }),
  stopped: (right) => ({
    headline: "已停止",
    sentence: right ? `停止前的 ${many(right)} 个地下城都答对了。` : "还没有测完任何一个地下城。",
  }),
  unavailable: { headline: "检查工具没能加载", sentence: "这不是你代码的问题。请检查网络后重试。" },
  didNotStart: { headline: "代码没能运行起来", sentence: "还没开始测试，就出现了下面的错误。" },
  noFunction: {
    headline: "哪个函数是你的解法？",
    sentence: "请把它命名为 calculateMinimumHP：参数是二维数组，返回最低的初始生命值。",
  },
  wrongLanguage: (language) => ({
    headline: `这看起来是 ${language}`,
    sentence: `请在编辑器上方选择 ${language}，再粘贴一次。`,
  }),
  otherLanguage: {
    headline: "这里只能运行 Python 和 JavaScript",
    sentence: "其他语言可以把 dp 表打印出来，贴到“我的表”里检查。",
  },
  line: (line) => `第 ${line} 行`,
  watch: "在“演示”中打开",
  compare: "在“对比”中看它怎么错",
  behavesLike: (name) => `看起来像是：${name}`,
  keepsState: {
    name: "上一次调用的数据留到了下一次",
    why: "单独算这个地下城是对的，算过别的之后就错了。评测时同样会连续调用多次，所以缓存要在函数内部创建，不要放在全局变量、类属性或默认参数里。",
  },
  printed: "打印输出",
  printedHere: "在这个地下城上的打印输出",
  printedCut: "其余输出已省略。",
};

const mistakes: typeof english.mistakes = {
  forward: {
    name: "正推，每个房间只留一个数对",
    why: "正推时，一条路线有两个指标：所需的初始值和累计的生命值。哪个更重要取决于后面的房间，只留一对就可能丢掉最优解。改成从公主倒推，一个数就够了。",
  },
  "forward-by-need": {
    name: "正推，只比较所需的初始值",
    why: "它只按目前所需的初始值来选上一个房间，却忘了另一条路可能剩下更多生命值，正好用在后面。怎么处理平局都补救不了，请改成从公主倒推。",
  },
  greedy: {
    name: "贪心地走向更好的相邻房间",
    why: "眼前更好的房间，后面可能更糟。应该比较从两个邻居一直走到公主各需要多少生命值，这正是表里存的数。",
  },
  "best-sum": {
    name: "选总和最大的路线",
    why: "那是“最小路径和”的思路。这道题看的是途中的最低点，而不是总和：骑士半路倒下，终点的药水再多也没用。",
  },
  "four-directions": {
    name: "朝四个方向移动",
    why: "它会绕路去拿骑士拿不到的药水。骑士只能向右或向下，每个房间最多两种走法，也不需要记录是否访问过。",
  },
  "final-total": {
    name: "只看最后的总和",
    why: "每走过一个房间，生命值都至少要有 1，而不只是在终点。每一格都要取 max(1, …)，不能只在最后取一次。",
  },
  "ignores-potions": {
    name: "只累加伤害，没算药水",
    why: "药水可以抵消它之后的伤害。每个房间的值都要从所需生命值里减去，正数也一样，再保证结果不小于 1。",
  },
  "square-only": {
    name: "把地下城当成了正方形",
    why: "它把行数当成了列数。列数应该取 dungeon[0] 的长度。",
  },
  "capped-search": {
    name: "二分的上界太小",
    why: "一条路线最多经过 399 个房间，每个最多扣 1000，答案可以达到 399,001。上界至少要这么大。",
  },
  "no-edge-floor": {
    name: "边界上漏了下限",
    why: "最后一行和最后一列同样要取 max(1, …)。否则那里的药水会让所需生命值降到 0 甚至负数，好像能补回之前受的伤。",
  },
  "zero-floor-column": {
    name: "最后一列的下限写成了 0",
    why: "这等于允许骑士带着 0 点生命值走进那里的房间。最后一列也要和别处一样取 max(1, …)。",
  },
  "forgot-floor": {
    name: "漏了下限 1",
    why: "大瓶药水会让所需生命值降到 0 甚至负数，好像骑士倒下后还能复活。每一格都应该是 max(1, 下一格 − 房间)。",
  },
  "added-room": {
    name: "把减去房间的值写成了加上",
    why: "表里存的是“需要多少”，不是“还剩多少”。−5 的怪物会让需求增加 5，所以每一格是 max(1, 下一格 − 房间)。",
  },
  "larger-neighbour": {
    name: "取了较大的邻居",
    why: "那是在为最差的路线做准备。路是骑士自己选的，两个需求里应该取较小的，只有下限才用 max。",
  },
  "zero-is-alive": {
    name: "把生命值 0 当成还活着",
    why: "生命值降到 0 就倒下了，所以还得多 1 点。把下限改成 1，或者保留下限 0，最后再加 1。",
  },
};

export const check: typeof english = { subject: "检查对象", result: "结果", code, table, mistakes };
