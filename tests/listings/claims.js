// What each sentence must say, worked out from the boards on screen and the oracle, never from the step.
// An entry lists the sentence's numbers and directions in the order in which it says them.

import { oracle } from "../oracle.js";

const place = ({ row, col }) => [row, col];
const both = ({ need, total }) => [need, total];
const after = ({ row, col }, way) => (way === "right" ? { row, col: col + 1 } : { row: row + 1, col });
const way = (from, to) => (from.row === to.row ? "right" : "down");
const side = (from, to) => (from.row === to.row ? "left" : "above");

export const START = { need: 1, total: 0 };

export function extended({ need, total }, room) {
  return { need: Math.max(need, 1 - total - room), total: total + room };
}

/**
 * `s` is one step on screen: `at` and `won`, its marked rooms; `room`, `value`, `right`, `down`, `left`
 * and `above`, the numbers at and around `at`; `old`, its value a step ago; and the rest as named.
 */
const TABLES = {
  princess: (s) => (s.floor === 1 ? [1] : []),
  onlyWay: (s) => [s.right === null ? "down" : "right", s.right ?? s.down],
  waysTie: (s) => ["right", "down", s.right === s.down && s.right, "down"],
  cheaperWay: (s) => ["right", s.right, "down", s.down, s.right < s.down ? "right" : "down"],
  monster: (s) => [-s.room, s.value],
  emptyRoom: (s) => [s.room === 0 && s.value],
  potion: (s) => [s.room, s.value],
  potionBelowFloor(s) {
    const raw = (s.won ? s.cell(s.won).value : s.floor) - s.room;
    return s.floor === 1 ? [s.room, raw, s.value] : [s.room, s.value, raw];
  },
  overwrite(s) {
    const { index } = s.strip.items.find(({ current }) => current);
    return [index, Number(s.oldStrip.items.find((item) => item.index === index).text), s.value];
  },
  candidates: (s) => ["right", Math.max(1, s.right - s.room), "down", Math.max(1, s.down - s.room)],
  candidatesTie: (s) => [s.value],
  smallerCandidate: (s) => [s.value],
  addOne: (s) => [s.value, 1, oracle(s.grid)],
  offer({ source, at, cell, room }) {
    const { value } = cell(source);
    return [...place(source), value, Math.max(1, value - room), side(at, source)];
  },
  firstOffer: (s) => (s.old === null ? [] : [s.old]),
  offerTaken: (s) => [s.value < s.old && s.old],
  offerDeclined: (s) => [s.value === s.old && s.old],
};

const CALLS = {
  firstCall: () => [],
  onlyCall: () => [],
  call: (s) => [...place(s.source), ...place(s.at)],
  repeatedCall: (s) => [...place(s.source), ...place(s.at), s.cell(s.at).count],
  recall: (s) => [...place(s.source), s.cell(s.source).value],
};

export const intervalOf = ({ strip }) => strip.text.split(" … ").map(Number);
export const guessOf = ({ strip }) => Number(strip.guess.text);

const SEARCH = {
  guess: (s) => [...intervalOf(s), guessOf(s)],
  nothingToGuess: (s) => [s.grid.flat().every((room) => room >= 0) && guessOf(s)],
  unreached: (s) => [s.left, s.above].filter(Boolean),
  startsWithGuess: (s) => [guessOf(s)],
  healthierEntry: (s) => [Math.max(s.left, s.above)],
  onlyEntry: (s) => [s.left === null ? "above" : "left", s.left ?? s.above],
  killed: (s) => [s.value].filter(Boolean),
  leaves: (s) => [s.value],
  guessSurvives: (s) => [s.value > 0 && guessOf({ strip: s.oldStrip })],
  guessDies: (s) => [s.value === null && guessOf({ strip: s.oldStrip })],
  narrowed: intervalOf,
  found: (s) => [guessOf(s) === oracle(s.grid) && guessOf(s)],
};

/** The two pairs that meet in a room, with that room added: the kept one, then the other. */
const meeting = (s) => [s.won, s.lost].map((from) => extended(s.cell(from).pairs[0], s.room));
const ahead = (s) => ["right", "down"].map((way) => s.roomAt(after(s.at, way)));

const FORWARD = {
  firstPair: (s) => both(s.cell(s.at).pairs[0]),
  extendedPair: (s) => [...place(s.source), ...s.offer],
  pairBeaten: (s) => both(s.cell(s.at).pairs.findLast((p) => p.need <= s.offer[0] && p.total >= s.offer[1])),
  pairKept: (s) => (s.value === s.offer[0] ? [] : [s.value]),
  pairKeptToo: (s) => (s.value < s.offer[0] ? [] : [s.value]),
  greedyArrives: (s) => [s.value],
  greedyAlongWall: (s) => [s.value, way(s.at, s.won)],
  greedyTie: (s) => [ahead(s)[0] === ahead(s)[1] && ahead(s)[0], way(s.at, s.won)],
  greedyLarger: (s) => ["right", ahead(s)[0], "down", ahead(s)[1], way(s.at, s.won)],
  firstTotal: (s) => [s.value],
  onlyTotal: (s) => [side(s.won, s.at), s.value],
  largerTotal: (s) => ["left", s.left, "above", s.above, s.left > s.above ? "left" : "above"],
  totalsTie: (s) => ["left", "above", s.left === s.above && s.left, side(s.won, s.at)],
  onlyPair: (s) => [side(s.won, s.at), ...both(s.cell(s.at).pairs[0])],
  equalNeed: (s) => [side(s.won, s.at), meeting(s)[1].need === s.value && s.value],
  lowerNeed: (s) => [side(s.won, s.at), s.value, meeting(s)[1].need],
  yetLowerTotal: (s) => [meeting(s)[1].total, s.cell(s.at).pairs[0].total],
};

/** Of the whole route that the knight walks. */
const pairOf = (s) => s.route.map(s.roomAt).reduce(extended, START);

export const healthAfter = (s, rooms) => rooms.reduce((sum, at) => sum + s.roomAt(at), pairOf(s).need);

const WALK = {
  passesMonster: (s) => [...place(s.at), -s.room, healthAfter(s, s.walked)],
  passesEmpty: (s) => [...place(s.at), healthAfter(s, s.walked)],
  passesPotion: (s) => [...place(s.at), s.room, healthAfter(s, s.walked)],
  needs: (s) => [pairOf(s).need === oracle(s.grid) && oracle(s.grid)],
  rightByLuck: (s) => [pairOf(s).need === oracle(s.grid) && oracle(s.grid), "right"],
  tooHigh: (s) => [pairOf(s).need, oracle(s.grid)],
  moves: (s) => s.route.slice(1).map((to, index) => way(s.route[index], to)),
  noMoves: (s) => s.route.slice(1),
  lessDies: (s) => [oracle(s.grid) - 1],
  leastPossible: (s) => [oracle(s.grid)],
  flawHidden: () => [],
  threwAway: (s) => [pairOf(s).need, oracle(s.grid)],
};

/** The least start for a route that has come to `pair` and now enters `at`. */
function startVia({ grid }, pair, at) {
  const rest = grid.slice(at.row).map((rooms) => rooms.slice(at.col));
  return Math.max(pair.need, oracle(rest) - pair.total);
}

/** The pair of the route with the largest total, or the one from the left. */
function richest(s, { row, col }) {
  const ways = [col > 0 && { row, col: col - 1 }, row > 0 && { row: row - 1, col }].filter(Boolean);
  const [best = START] = ways.map((from) => richest(s, from)).sort((a, b) => b.total - a.total);
  return extended(best, s.roomAt({ row, col }));
}

/** In Compare. The cells are those of the method's finished board in Watch. */
const LOSSES = {
  luredBy: (s) => [...place(s.at), way(s.at, s.won), s.roomAt(s.won), way(s.at, s.lost), s.roomAt(s.lost)],
  keptTotal: (s) => [...place(s.at), ...[s.won, s.lost].flatMap((at) => [side(at, s.at), s.cell(at).value])],
  luredOnTie: (s) => [
    ...place(s.at),
    s.roomAt(s.won) === s.roomAt(s.lost) && s.roomAt(s.won),
    way(s.at, s.won),
  ],
  keptTotalOnTie: (s) => [
    ...place(s.at),
    s.cell(s.won).value === s.cell(s.lost).value && s.cell(s.won).value,
    side(s.won, s.at),
  ],
  keptPair(s) {
    const [kept, other] = meeting(s);
    return [...place(s.at), side(s.won, s.at), kept.need, other.need, other.total - kept.total];
  },
  lureCosts(s) {
    const soFar = pairOf({ ...s, route: s.route.slice(0, s.at.row + s.at.col + 1) });
    return [s.won, s.lost].map((next) => startVia(s, soFar, next));
  },
  keptCosts: (s) => [s.won, s.lost].map((at) => startVia(s, s.cell(at).pairs[0] ?? richest(s, at), s.at)),
  endsElsewhere: (s) => [pairOf(s).need],
};

export const CLAIMS = { ...TABLES, ...CALLS, ...SEARCH, ...FORWARD, ...WALK, ...LOSSES };
