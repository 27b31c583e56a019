// One plain sentence for each reason that Rust can give.

import type { Reason } from "../../wasm/internal.js";
import { many, num, pair, place } from "../format.js";

export type ReasonWords = { [Code in Reason["code"]]: (reason: Reason & { code: Code }) => string };

const OTHER_WAY = { right: "down", down: "right" };
const ALONG_WALL = { right: "On the last row", down: "In the last column" };
const FROM = { right: "the left", down: "above" };
const FROM_OTHER = { right: "above", down: "the left" };
const BEHIND = { right: "on its left", down: "above" };
const COSTS = { need: "needs", deficit: "loses" };
const MUST = { need: "he must arrive with", deficit: "the deficit here is" };

const capitalised = (text: string) => text.replace(/^./, (first) => first.toUpperCase());

export const reasons: ReasonWords = {
  princess: ({ measure }) =>
    ({
      need: "The princess is here, and he must still have 1 afterwards.",
      deficit: "The princess is here, so nothing is lost afterwards.",
    })[measure],
  onlyWay: ({ way, value, measure }) =>
    `${ALONG_WALL[way]} he can only go ${way}, which ${COSTS[measure]} ${value}.`,
  waysTie: ({ value }) => `Right and down tie at ${value}; either will do, and we take down.`,
  cheaperWay: ({ way, right, down, measure }) =>
    `Going right ${COSTS[measure]} ${right} and going down ${COSTS[measure]} ${down}, so he goes ${way}.`,

  monster: ({ amount, value, measure }) => `This monster takes ${amount} first: ${MUST[measure]} ${value}.`,
  emptyRoom: ({ value, measure }) => `This room is empty: ${MUST[measure]} ${value}.`,
  potion: ({ amount, value, measure }) =>
    ({
      need: `This potion gives ${amount} first: arriving with ${value} is enough.`,
      deficit: `This potion gives ${amount} first: the deficit here is ${value}.`,
    })[measure],
  potionBelowFloor: ({ amount, raw, measure }) =>
    ({
      need: `The potion gives ${amount}, so ${num(raw)} would do, but he must be alive to drink it: 1.`,
      deficit: `The potion gives ${amount}, but what is spare cannot heal earlier wounds: 0, not ${num(raw)}.`,
    })[measure],

  overwrite: ({ slot, old, value }) =>
    `Slot ${slot} still holds ${old} from the last pass. This room is the last to read it, so ${value} can take its place.`,
  candidates: ({ right, down }) => `To go right he must arrive here with ${right}; to go down, with ${down}.`,
  candidatesTie: ({ value }) => `It is a tie: ${value}.`,
  smallerCandidate: ({ value }) => `He takes the smaller: ${value}.`,
  addOne: ({ deficit, answer }) =>
    `At the worst point he has lost ${deficit}, and must still have 1 left. So he starts with ${answer}.`,
  offer: ({ from, need, value, way }) =>
    `Room ${place(from)} needs ${need}, so it offers ${value} to the room ${BEHIND[way]}.`,
  firstOffer: () => "That is the first offer there, so it is kept.",
  offerTaken: ({ held }) => `That beats ${held} and replaces it.`,
  offerDeclined: ({ held }) => `That does not beat ${held}, which stays.`,

  firstCall: () => "We ask what the first room needs. It cannot say until the rooms after it have answered.",
  onlyCall: () => "We ask what the first room needs. The princess is in it, so it can answer at once.",
  call: ({ caller, at }) =>
    `Room ${place(caller)} asks ${place(at)} what it needs, and waits on the stack for the answer.`,
  repeatedCall: ({ caller, at, visits }) =>
    `Room ${place(caller)} asks ${place(at)}, whose answer was forgotten. This is call ${many(visits)} for the same room.`,
  recall: ({ at, value }) =>
    `Room ${place(at)} was solved before. The cache answers ${value} at once, and nothing behind it is visited again.`,

  guess: ({ low, high, health }) =>
    `The answer is between ${low} and ${high}. Try the middle: can he get through with ${health}?`,
  nothingToGuess: ({ health }) =>
    `There is no monster, so the answer can only be ${health}. The loop still tries it, once.`,
  unreached: () => "He is alive in no room that leads here, so the flood does not reach it.",
  startsWithGuess: ({ health }) => `He starts with the guess, ${health}.`,
  healthierEntry: ({ health }) => `More is always better, so he comes in with ${health}.`,
  onlyEntry: ({ way, health }) => `He can only come from ${FROM[way]}, with ${health}.`,
  killed: () => "This monster kills him.",
  leaves: ({ health }) => `He leaves with ${health}.`,
  guessSurvives: ({ health }) => `With ${health} he rescues her, so he needs no more.`,
  guessDies: ({ health }) => `With ${health} every route dies, so he needs more.`,
  narrowed: ({ low, high }) => `The answer is between ${low} and ${high}.`,
  found: ({ answer }) => `The answer is ${answer}.`,

  firstPair: ({ pair: { need, total } }) =>
    `Every route starts here: it needs ${need} so far, with a total of ${num(total)}.`,
  extendedPair: ({ from, pair: { need, total } }) =>
    `The route through ${place(from)} now needs ${need}, with a total of ${num(total)}.`,
  pairBeaten: ({ by }) => `${pair(by)} is at least as good on both, so it is dropped.`,
  pairKept: () => "None here needs less, so it is kept.",
  pairKeptToo: () => "It needs more but has more in hand, so it is kept too.",
  greedyArrives: ({ need }) => `He has reached the princess, by a route that needs ${need} at the start.`,
  greedyAlongWall: ({ need, way }) => `The route so far needs ${need}. Along the wall he can only go ${way}.`,
  greedyTie: ({ room }) => `Both next rooms hold ${num(room)}, so he goes down without looking further.`,
  greedyLarger: ({ way, right, down }) =>
    `Right holds ${num(right)} and down holds ${num(down)}, so he goes ${way} without looking further.`,
  firstTotal: ({ total }) => `Every route starts here, with a total of ${num(total)}.`,
  onlyTotal: ({ way, total }) => `The only way in is from ${FROM[way]}, and the total becomes ${num(total)}.`,
  largerTotal: ({ way, left, above }) =>
    `From the left the total is ${num(left)}, from above ${num(above)}. It keeps the one from ${FROM[way]}, however low he sank on the way.`,
  totalsTie: ({ way, total }) =>
    `From the left and from above the total is ${num(total)}. On a tie it keeps the one from ${FROM[way]}, however low he sank on the way.`,
  onlyPair: ({ way, pair: { need, total } }) =>
    `The only way in is from ${FROM[way]}: it needs ${need} so far, with a total of ${num(total)}.`,
  equalNeed: ({ way, need }) =>
    `With this room added, the route from ${FROM[way]} needs ${need}, like the other, and its total is no lower, so it is kept.`,
  lowerNeed: ({ way, need, other }) =>
    `With this room added, the route from ${FROM[way]} needs ${need}, not ${other}, so it is kept.`,
  yetLowerTotal: ({ total, other }) =>
    `Yet the other has the higher total: ${num(other)} against ${num(total)}.`,

  passesMonster: ({ at, amount, health }) =>
    `The knight walks the route. Room ${place(at)} takes ${amount}, which leaves him with ${health}.`,
  passesEmpty: ({ at, health }) =>
    `The knight walks the route. Room ${place(at)} is empty, which leaves him with ${health}.`,
  passesPotion: ({ at, amount, health }) =>
    `The knight walks the route. Room ${place(at)} gives ${amount}, which leaves him with ${health}.`,

  needs: ({ answer }) => `He needs ${answer} health.`,
  rightByLuck: ({ answer }) => `It says ${answer}: right, by luck.`,
  tooHigh: ({ answer, truth }) => `It says ${answer}, but ${truth} is enough.`,
  moves: ({ ways }) => `${capitalised(ways.join(", "))}.`,
  manyMoves: ({ count }) => `${many(count)} moves.`,
  noMoves: () => "He is already with the princess.",
  lessDies: ({ health }) => `With ${health}, no route gets him through.`,
  leastPossible: () => "Nobody can start with less than 1.",
  flawHidden: () => "This dungeon happens to hide the flaw. Other dungeons defeat the method.",
  threwAway: ({ answer, truth }) =>
    `Its route really needs ${answer}, but it threw away a route that needs only ${truth}.`,

  luredBy: ({ at, way, room, other }) =>
    `In room ${place(at)}, marked !, it went ${way} to ${num(room)} rather than ${OTHER_WAY[way]} to ${num(other)}.`,
  luredOnTie: ({ at, way, room }) =>
    `In room ${place(at)}, marked !, both next rooms hold ${num(room)}. On a tie it goes ${way}, without looking further.`,
  keptTotalOnTie: ({ at, way, total }) =>
    `Two ways meet in ${place(at)}, marked !, and the rooms of each add up to ${num(total)}. On a tie it keeps the one from ${FROM[way]}.`,
  keptTotal: ({ at, way, total, other }) =>
    `Two ways meet in ${place(at)}, marked !. It kept the one from ${FROM[way]}, whose rooms add up to ${num(total)}, over the one from ${FROM_OTHER[way]}, with ${num(other)}.`,
  keptPair: ({ at, way, pair, other }) =>
    `Two ways meet in ${place(at)}, marked !. It kept the one from ${FROM[way]}, which gets this far on a start of ${pair.need}, not ${other.need}. Yet the other collects ${other.total - pair.total} more on the way.`,
  lureCosts: ({ kept, dropped }) =>
    `From there even the best way on needs a start of ${kept}; the other way needs ${dropped}.`,
  keptCosts: ({ kept, dropped }) =>
    `To reach the princess, the kept way needs ${kept} and the other only ${dropped}.`,
  endsElsewhere: ({ answer }) => `It ends on another route, which needs ${answer}.`,

  hasHealth: ({ health }) => `He has ${health} health.`,
  falls: ({ at }) => `He falls in room ${place(at)}.`,
  rescued: ({ health }) => `Rescued, with ${health} left.`,
  leadHim: () => "Lead him to the princess: choose the next room, or use the buttons or arrow keys.",
  leastStart: ({ health }) => `${health} is the least that can do it. With less, every route dies.`,
  lessWouldDo: () => "It can be done with less. Lower the start health and try again.",
  lostAtStart: ({ health }) => `He was lost before he began: no route survives a start of ${health}.`,
  lostAfterMove: ({ index, way, at, need, health }) =>
    `He was already lost after move ${index}, ${way} into ${place(at)}: from there he needed ${need}, and had ${health}.`,
};
