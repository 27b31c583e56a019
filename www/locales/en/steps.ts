// One plain sentence of why for each kind of step.

import type {
  Arithmetic,
  Choice,
  Explanation,
  Fill,
  Merge,
  Offer,
  Reach,
  Route,
  Weigh,
} from "../../engine/internal.js";
import { many, num, pair, place, shortRoute } from "../format.js";

function wayOut({ right, down, chosen }: Fill, { floor }: Arithmetic): string {
  const costs = floor ? "needs" : "loses";
  if (!chosen)
    return floor
      ? "The princess is here, and he must still have 1 afterwards."
      : "The princess is here, so nothing is lost afterwards.";
  if (down === null) return `On the last row he can only go right, which ${costs} ${right}.`;
  if (right === null) return `In the last column he can only go down, which ${costs} ${down}.`;
  if (right === down) return `Right and down tie at ${right}; either will do, and we take down.`;
  return `Going right ${costs} ${right} and going down ${costs} ${down}, so he goes ${chosen}.`;
}

function roomEffect(room: number, { floor, raw, value }: Arithmetic): string {
  const result = floor ? `he must arrive with ${value}` : `the deficit here is ${value}`;
  if (room < 0) return `This monster takes ${-room} first: ${result}.`;
  if (room === 0) return `This room is empty: ${result}.`;
  if (raw >= floor)
    return `This potion gives ${room} first: ${floor ? `arriving with ${value} is enough` : result}.`;
  return floor
    ? `The potion gives ${room}, so ${num(raw)} would do, but he must be alive to drink it: 1.`
    : `The potion gives ${room}, but what is spare cannot heal earlier wounds: 0, not ${num(raw)}.`;
}

function offer({ at, from, arithmetic, held, taken }: Offer): string {
  const made = `Room ${place(from)} needs ${arithmetic.next}, so it offers ${arithmetic.value} to the room ${at.row === from.row ? "on its left" : "above"}.`;
  if (held === null) return `${made} That is the first offer there, so it is kept.`;
  return taken
    ? `${made} That beats ${held} and replaces it.`
    : `${made} That does not beat ${held}, which stays.`;
}

function reach({ left, above, entering, leaving }: Reach): string {
  if (entering === null) return "He is alive in no room that leads here, so the flood does not reach it.";
  const arrives =
    left === null && above === null
      ? `He starts with the guess, ${entering}`
      : left !== null && above !== null
        ? `More is always better, so he comes in with ${entering}`
        : `He can only come from ${left === null ? "above" : "the left"}, with ${entering}`;
  return leaving === null
    ? `${arrives}, and this monster kills him.`
    : `${arrives}, and leaves with ${leaving}.`;
}

function weigh({ from, pair: { need, total }, beatenBy, count }: Weigh): string {
  const offered = `${from ? `The route through ${place(from)} now` : "The first room"} needs ${need}, with a total of ${num(total)}.`;
  if (beatenBy) return `${offered} ${pair(beatenBy)} is at least as good on both, so it is dropped.`;
  return count === 1
    ? `${offered} None here needs less, so it is kept.`
    : `${offered} It needs more but has more in hand, so it is kept too.`;
}

function choice({ right, down, chosen, pair: { need } }: Choice): string {
  if (!chosen) return `He has reached the princess, by a route that needs ${need} at the start.`;
  if (right === null || down === null)
    return `The route so far needs ${need}. Along the wall he can only go ${chosen}.`;
  if (right === down) return `Both next rooms hold ${num(right)}, so he goes down without looking further.`;
  return `Right holds ${num(right)} and down holds ${num(down)}, so he goes ${chosen} without looking further.`;
}

function keepTotal({ left, above, chosen, pair: { total } }: Merge): string {
  if (!chosen) return `Every route starts here, with a total of ${num(total)}.`;
  const side = chosen === "right" ? "the left" : "above";
  if (!left || !above) return `The only way in is from ${side}, and the total becomes ${num(total)}.`;
  return `From the left the total is ${num(left.before.total)}, from above ${num(above.before.total)}. It keeps the one from ${side}, however low he sank on the way.`;
}

function keepPair({ left, above, chosen, pair: { need, total } }: Merge): string {
  if (!chosen) return `Every route starts here: it needs ${need} so far, with a total of ${num(total)}.`;
  const side = chosen === "right" ? "the left" : "above";
  if (!left || !above)
    return `The only way in is from ${side}: it needs ${need} so far, with a total of ${num(total)}.`;
  const dropped = (chosen === "right" ? above : left).after;
  const kept = `With this room added, the route from ${side} needs ${need}`;
  if (dropped.need === need) return `${kept}, like the other, and its total is no lower, so it is kept.`;
  return dropped.total > total
    ? `${kept}, not ${dropped.need}, so it is kept. Yet the other has the higher total: ${num(dropped.total)} against ${num(total)}.`
    : `${kept}, not ${dropped.need}, and its total is no lower, so it is kept.`;
}

function sentence({ step, arithmetic, room }: Explanation): string {
  const filled = (fill: Fill) =>
    arithmetic ? `${wayOut(fill, arithmetic)} ${roomEffect(fill.room, arithmetic)}` : "";
  switch (step.kind) {
    case "fill":
    case "deficit":
    case "return":
      return filled(step);
    case "overwrite":
      return step.old === null
        ? filled(step.fill)
        : `Slot ${step.slot} still holds ${step.old} from the last pass. This room is the last to read it, so ${step.fill.value} can take its place.`;
    case "candidates":
      return `To go right he must arrive here with ${step.viaRight}; to go down, with ${step.viaDown}. ${step.viaRight === step.viaDown ? "It is a tie" : "He takes the smaller"}: ${step.fill.value}.`;
    case "add-one":
      return `At the worst point he has lost ${step.deficit}, and must still have 1 left. So he starts with ${step.answer}.`;
    case "offer":
      return offer(step);
    case "call":
      if (!step.caller)
        return "We ask what the first room needs. It cannot say until its neighbours have answered.";
      return step.visits > 1
        ? `Room ${place(step.caller)} asks ${place(step.at)}, whose answer was forgotten. This is call ${many(step.visits)} for the same room.`
        : `Room ${place(step.caller)} asks ${place(step.at)} what it needs, and waits on the stack for the answer.`;
    case "recall":
      return `Room ${place(step.at)} was solved before. The cache answers ${step.value} at once, and nothing behind it is visited again.`;
    case "guess":
      return `The answer is between ${step.low} and ${step.high}. Try the middle: can he get through with ${step.health}?`;
    case "reach":
      return reach(step);
    case "verdict": {
      const tried = step.survived
        ? `With ${step.health} he rescues her, so he needs no more.`
        : `With ${step.health} every route dies, so he needs more.`;
      return `${tried} The answer is ${step.low === step.high ? step.low : `between ${step.low} and ${step.high}`}.`;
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
      const meets = !room ? "is empty" : room < 0 ? `takes ${-room}` : `gives ${room}`;
      return `The knight walks the route. Room ${place(step)} ${meets}, which leaves him with ${step.health}.`;
    }
    case "limit":
      return "";
  }
}

export const steps = {
  sentence,
  stopped: (limit: number) => `Stopped after ${many(limit)} steps.`,
  needs: (answer: number) => `He needs ${answer} health.`,
  solved({ rooms }: Route, answer: number): string {
    const moves = shortRoute(rooms)?.join(", ") ?? `${many(rooms.length - 1)} moves`;
    const route = moves ? `${moves[0]?.toUpperCase()}${moves.slice(1)}.` : "He is already with the princess.";
    return `${route} ${answer > 1 ? `With ${answer - 1}, ${moves ? "no route gets him through" : "he would fall there"}.` : "Nobody can start with less than 1."}`;
  },
  claims: (answer: number, truth: number) =>
    answer === truth ? `It says ${answer}: right, by luck.` : `It says ${answer}, but ${truth} is enough.`,
  judged: (answer: number, truth: number): string =>
    answer === truth
      ? "This dungeon happens to hide the flaw. Other dungeons defeat the method."
      : `Its route really needs ${answer}, but it threw away a route that needs only ${truth}.`,
};
