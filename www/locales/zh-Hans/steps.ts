import type {
  Arithmetic,
  Choice,
  Explanation,
  Fill,
  Merge,
  Offer,
  Reach,
  Weigh,
} from "../../engine/internal.js";
import type { steps as english } from "../en/steps.js";
import { many, num, pair, place, shortRoute } from "../format.js";

export const WAY = { right: "右", down: "下" };
const SIDE = { right: "左边", down: "上方" };

function wayOut({ right, down, chosen }: Fill, { floor }: Arithmetic): string {
  const costs = floor ? "需要" : "会亏";
  if (!chosen)
    return floor ? "公主就在这里，过了这个房间骑士至少还要剩 1。" : "公主就在这里，之后不会再有亏损。";
  if (down === null) return `在最后一行只能向右走，${costs} ${right}。`;
  if (right === null) return `在最后一列只能向下走，${costs} ${down}。`;
  if (right === down) return `向右和向下都是 ${right}，走哪边都行，我们选向下。`;
  return `向右${costs} ${right}，向下${costs} ${down}，所以向${WAY[chosen]}走。`;
}

function roomEffect(room: number, { floor, raw, value }: Arithmetic): string {
  const result = floor ? `进门时得有 ${value}` : `这里的亏损是 ${value}`;
  if (room < 0) return `怪物先扣掉 ${-room}，${result}。`;
  if (room === 0) return `这是个空房间，${result}。`;
  if (raw >= floor) return `药水先补上 ${room}，${floor ? `进门时有 ${value} 就够了` : result}。`;
  return floor
    ? `药水能补 ${room}，算出来是 ${num(raw)}，但得活着才喝得到，所以取 1。`
    : `药水能补 ${room}，但多出的部分治不了之前的伤，所以取 0 而不是 ${num(raw)}。`;
}

function offer({ at, from, arithmetic, held, taken }: Offer): string {
  const made = `房间 ${place(from)} 需要 ${arithmetic.next}，于是给${at.row === from.row ? "左边" : "上方"}的格子一个候选值 ${arithmetic.value}。`;
  if (held === null) return `${made}这是那一格收到的第一个值，先留下。`;
  return taken ? `${made}它比 ${held} 小，换成它。` : `${made}它不比 ${held} 小，保持不变。`;
}

function reach({ left, above, entering, leaving }: Reach): string {
  if (entering === null) return "通向这里的房间他都没能活着走出来，所以到不了这里。";
  const arrives =
    left === null && above === null
      ? `骑士带着猜的 ${entering} 点生命值出发`
      : left !== null && above !== null
        ? `生命值越多越好，所以带着 ${entering} 进来`
        : `只能从${left === null ? "上方" : "左边"}带着 ${entering} 进来`;
  return leaving === null ? `${arrives}，被这只怪物打倒了。` : `${arrives}，离开时还有 ${leaving}。`;
}

function weigh({ from, pair: { need, total }, beatenBy, count }: Weigh): string {
  const offered = `${from ? `经过 ${place(from)} 的路线现在` : "第一个房间"}需要 ${need}，累计 ${num(total)}。`;
  if (beatenBy) return `${offered}${pair(beatenBy)} 两项都不比它差，所以丢掉。`;
  return count === 1
    ? `${offered}这里没有需要更少的，留下。`
    : `${offered}它需要的更多，但手里剩的也更多，同样留下。`;
}

function choice({ right, down, chosen, pair: { need } }: Choice): string {
  if (!chosen) return `骑士到了公主身边，这条路线需要初始生命值 ${need}。`;
  if (right === null || down === null) return `目前的路线需要 ${need}。贴着墙只能向${WAY[chosen]}走。`;
  if (right === down) return `两个房间都是 ${num(right)}，他不再往远处看，直接向下走。`;
  return `右边是 ${num(right)}，下边是 ${num(down)}，他不再往远处看，直接向${WAY[chosen]}走。`;
}

function keepTotal({ left, above, chosen, pair: { total } }: Merge): string {
  if (!chosen) return `所有路线都从这里出发，总和是 ${num(total)}。`;
  if (!left || !above) return `只能从${SIDE[chosen]}进来，总和变成 ${num(total)}。`;
  return `从左边来总和是 ${num(left.before.total)}，从上方来是 ${num(above.before.total)}。留下${SIDE[chosen]}的，不管途中跌得多低。`;
}

function keepPair({ left, above, chosen, pair: { need, total } }: Merge): string {
  if (!chosen) return `所有路线都从这里出发：目前需要 ${need}，累计 ${num(total)}。`;
  if (!left || !above) return `只能从${SIDE[chosen]}进来：目前需要 ${need}，累计 ${num(total)}。`;
  const dropped = (chosen === "right" ? above : left).after;
  const kept = `算上这个房间，从${SIDE[chosen]}来的路线需要 ${need}`;
  if (dropped.need === need) return `${kept}，和另一条一样，累计和也不更低，所以留下它。`;
  return dropped.total > total
    ? `${kept}，比 ${dropped.need} 少，所以留下它。可另一条的累计和是 ${num(dropped.total)}，比它的 ${num(total)} 高。`
    : `${kept}，比 ${dropped.need} 少，累计和也不更低，所以留下它。`;
}

function sentence({ step, arithmetic, room }: Explanation): string {
  const filled = (fill: Fill) =>
    arithmetic ? wayOut(fill, arithmetic) + roomEffect(fill.room, arithmetic) : "";
  switch (step.kind) {
    case "fill":
    case "deficit":
    case "return":
      return filled(step);
    case "overwrite":
      return step.old === null
        ? filled(step.fill)
        : `下标 ${step.slot} 里还是上一轮的 ${step.old}。这个房间是最后一个用到它的，所以可以放心用 ${step.fill.value} 覆盖。`;
    case "candidates":
      return `要向右走，进门时得有 ${step.viaRight}；要向下走，得有 ${step.viaDown}。${step.viaRight === step.viaDown ? "两者相同" : "取较小的"}：${step.fill.value}。`;
    case "add-one":
      return `最糟的时候一共亏了 ${step.deficit}，那时至少还得剩 1，所以出发时要有 ${step.answer}。`;
    case "offer":
      return offer(step);
    case "call":
      if (!step.caller) return "先问第一个房间需要多少。它得等两个邻居都回答了才知道。";
      return step.visits > 1
        ? `房间 ${place(step.caller)} 去问 ${place(step.at)}，可上次的结果已经忘了。这是第 ${many(step.visits)} 次问同一个房间。`
        : `房间 ${place(step.caller)} 去问 ${place(step.at)} 需要多少，自己留在调用栈里等结果。`;
    case "recall":
      return `房间 ${place(step.at)} 之前算过。缓存直接给出 ${step.value}，它后面的房间都不用再访问。`;
    case "guess":
      return `答案在 ${step.low} 到 ${step.high} 之间。试试中点：带着 ${step.health} 能走通吗？`;
    case "reach":
      return reach(step);
    case "verdict": {
      const tried = step.survived
        ? `${step.health} 能救出公主，不需要更多了。`
        : `只有 ${step.health} 时每条路都走不通，还得更多。`;
      return `${tried}答案${step.low === step.high ? `就是 ${step.low}` : `在 ${step.low} 到 ${step.high} 之间`}。`;
    }
    case "weigh":
      return weigh(step);
    case "choice":
      return choice(step);
    case "keep-total":
      return keepTotal(step);
    case "keep-pair":
      return keepPair(step);
    case "move": {
      const meets = !room ? "是空的" : room < 0 ? `扣掉 ${-room}` : `补上 ${room}`;
      return `骑士沿着路线前进。房间 ${place(step)} ${meets}，他还剩 ${step.health}。`;
    }
    case "limit":
      return "";
  }
}

export const steps: typeof english = {
  sentence,
  stopped: (limit) => `走了 ${many(limit)} 步，只好停下。`,
  needs: (answer) => `骑士需要 ${answer} 点生命值。`,
  solved({ rooms }, answer) {
    const moves =
      shortRoute(rooms)
        ?.map((way) => WAY[way])
        .join("、") ?? `共 ${many(rooms.length - 1)} 步`;
    const route = moves ? `路线：${moves}。` : "他一进门就见到了公主。";
    return (
      route +
      (answer > 1
        ? `如果只有 ${answer - 1}，${moves ? "哪条路都走不通" : "他就会倒下"}。`
        : "初始生命值不可能比 1 更少。")
    );
  },
  claims: (answer, truth) =>
    answer === truth ? `它算出 ${answer}：碰巧对了。` : `它算出 ${answer}，其实 ${truth} 就够。`,
  judged: (answer, truth) =>
    answer === truth
      ? "这个地下城恰好没有暴露它的问题，换一个就可能出错。"
      : `它选的路线确实需要 ${answer}，但它丢掉了一条只需要 ${truth} 的路线。`,
};
