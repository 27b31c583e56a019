import type { Position } from "../../engine/internal.js";
import type * as english from "../en/tutor.js";
import { num, place, wayBetween } from "../format.js";
import { WAY } from "./steps.js";

export const slips: typeof english.slips = {
  "forgot-floor": { name: "别漏掉下限", why: "漏了下限：药水再多，也补不了之前受的伤。" },
  "added-room": {
    name: "房间的值要减不要加",
    why: "你加上了房间的值。倒推时应该减去它：怪物会让所需生命值变大。",
  },
  "larger-neighbour": { name: "要取较小的邻居", why: "你用了较大的邻居。路是骑士自己选的，应该取较小的。" },
  "zero-is-alive": { name: "生命值为 0 就算倒下", why: "你把生命值 0 也当成活着了。任何时候都至少要有 1。" },
  "floor-of-one": {
    name: "亏损表的下限是 0",
    why: "你把下限当成了 1。亏损可以是 0，那个 1 只在最后加一次。",
  },
  "off-by-one": { name: "算完再核对一遍，别多 1 或少 1", why: "只差 1，再算一遍试试。" },
};

export const predict: typeof english.predict = {
  value: (at, floor) =>
    floor ? `进入房间 ${place(at)} 时，至少要有多少生命值？` : `从房间 ${place(at)} 起，最多会亏多少？`,
  lookAtPrincess: "这个房间后面没有路了，只需考虑它自己的值和下限。",
  lookAhead: "看看标出的格子：走哪边最省？再把这个房间算进去。",
  workItOut: "数字已经代入算式，从里往外算就行。",
  pickTitle: "接下来可以填哪一格？",
  pick: "在表里选一个空格，正确答案可能不止一个。",
  pickHint: "右边和下边的格子都填好了，这一格才能填。",
  turnTitle: (health) => `还有 ${health} 点生命值，往哪走？`,
  turn: "只要最后还能救出公主，走哪边都算对。",
  turnHint: (floor) => `生命值${floor ? "不小于" : "大于"}表里的数，才能走进那个房间。`,
  feedback(feedback) {
    switch (feedback.kind) {
      case "filled":
        return feedback.revealed
          ? `${place(feedback.at)} 这格是 ${feedback.value}。`
          : `答对了，${place(feedback.at)} 这格是 ${feedback.value}。`;
      case "miscounted":
        return `不是 ${num(feedback.given)}。${feedback.slip ? slips[feedback.slip].why : "再试一次，或者看看提示。"}`;
      case "ready":
        return `${place(feedback.at)} 这格可以填了。`;
      case "not-ready":
        return `还不行：${place(feedback.at)} 要用到 ${place(feedback.missing)}，而那一格还空着。`;
      case "survives":
        return `房间 ${place(feedback.at)} 需要 ${feedback.need}，他带着 ${feedback.health} 进去了。`;
      case "dies":
        return `这边不行：房间 ${place(feedback.at)} 需要 ${feedback.need} 点生命值，他只有 ${feedback.health}。`;
    }
  },
  score: (unaided, asked) => (asked ? `${asked} 题中有 ${unaided} 题一次答对。` : "已经没有题目了。"),
  summary(answer, made) {
    const solved = answer === null ? "" : `骑士需要 ${answer} 点生命值。`;
    return (
      solved + (made.length ? `下次注意：${made.map((slip) => slips[slip].name).join("；")}。` : "再来一个？")
    );
  },
  answer: "你的答案",
  check: "提交",
  hint: "提示",
  reveal: "看答案",
  again: "重来",
  another: "换个地下城",
  practise: "针对练习",
};

export const walk: typeof english.walk = {
  board: ["最多剩余生命值", "离开每个房间时"],
  startHealth: "初始生命值",
  health: "生命值",
  back: "退一步",
  restart: "重来",
  legend: { winning: "在能通关的路线上", filled: "能活着到达", dead: "到不了" },
  headline({ fate, health, rooms }) {
    if (fate === "dead") return `骑士倒在了 ${place(rooms.at(-1) as Position)}。`;
    return fate === "rescued" ? `救出公主，还剩 ${health.at(-1)}。` : `还有 ${health.at(-1)} 点生命值。`;
  },
  sentence({ fate, lost, health, rooms }, least) {
    if (fate === "walking") return "带他去找公主：点下一个房间，或者用下面的按钮、方向键。";
    if (!lost)
      return least
        ? `${health[0]} 已经是最少的了，再少就哪条路都走不通。`
        : "还可以更少。调低初始生命值再试一次。";
    const from = rooms[lost.index - 1];
    if (!from) return `还没出发就注定失败：初始生命值为 ${lost.health} 时，哪条路都走不通。`;
    return `第 ${lost.index} 步向${WAY[wayBetween(from, lost.at)]}走进 ${place(lost.at)} 时就没救了：从那里起需要 ${lost.need}，他只有 ${lost.health}。`;
  },
};

export const compare: typeof english.compare = {
  needs: (health) => (health === null ? "已停止" : `需要 ${health}`),
  best: "最优路线",
  breakIt: "找个反例",
  breakYourself: "自己造反例",
  giveUp: "不试了",
  watchLoss: "看看这一步",
  agrees: (answer) => `两边都是 ${answer}。`,
  alwaysRight: "这个方法对任何地下城都正确。换一个“看似可行”的方法，看它怎么出错。",
  stopped: "这个方法被中止了。",
  tooSlow: (truth) => `它最终也能算出 ${truth}，但在这么大的地下城里步数实在太多。`,
  stillRight: (answer) => `还没难住它：两边都是 ${answer}。`,
  cleared: "刚才的地下城已经难住它了，所以换成了空的，点“撤销”可以找回。",
  elsewhere: "它最后改走了别的路，也没有更好。",
  challenge: "修改房间，直到它算错。试着让一条路开头看着划算，后面却代价惨重。",
  broken: (answer, truth) => `难住它了：它算出 ${answer}，正解 ${truth}。`,
  loss({ at, kept, dropped, criterion }) {
    if (criterion.kind === "next-room") {
      return `在标有 ! 的房间 ${place(at)}，它向${WAY[wayBetween(at, kept.via)]}选了 ${num(kept.room)}，没有向${WAY[wayBetween(at, dropped.via)]}选 ${num(dropped.room)}。此后就算步步最优，初始值也得有 ${kept.start}；另一边只要 ${dropped.start}。`;
    }
    if (criterion.kind === "total") {
      return `在标有 ! 的房间 ${place(at)}，它留下总和 ${num(kept.pair.total)}，丢掉了 ${num(dropped.pair.total)}。可留下的路线途中跌得太低，初始值得有 ${kept.start}；丢掉的那条只要 ${dropped.start} 就能走完。`;
    }
    return `在标有 ! 的房间 ${place(at)}，它留下“需要 ${kept.pair.need}、累计 ${num(kept.pair.total)}”，丢掉了“需要 ${dropped.pair.need}、累计 ${num(dropped.pair.total)}”。可离开这个房间时得有 ${criterion.ahead}：走留下的那条，初始值要 ${kept.start}；走丢掉的那条，只要 ${dropped.start}。`;
  },
};
