import type { Method } from "../../wasm/internal.js";
import { many } from "../format.js";

export interface MethodWords {
  name: string;
  /** What is said before the first step. */
  motto: string;
  idea: string;
  /** The caption of its board, and what a cell there means. */
  board: [title: string, note: string];
  /** What a mark on its cells means. A drawing shows it in place of the board's note. */
  lookNote?: string;
  /** Why it had to be stopped. */
  limit?: (stop: { rooms: number; peak: number }) => string;
}

const NEEDS: MethodWords["board"] = ["Health needed", "on entering each room"];

export const methods: Record<Method, MethodWords> = {
  table: {
    name: "Table, row by row",
    motto: "Start from the princess.",
    idea: "What he needs in a room depends only on the rooms after it, so the table fills backward: right to left, bottom to top.",
    board: NEEDS,
  },
  "edges-first": {
    name: "Table, edges first",
    motto: "Do the easy cells first.",
    idea: "The last row and column have only one way on. Every other cell is the smaller of two candidates: going right, and going down.",
    board: NEEDS,
  },
  deficit: {
    name: "Table of deficits",
    motto: "Count the damage, add 1 at the end.",
    idea: "Each cell holds the most health that he will lose from there on. The floor is 0, so every cell is one less than the need.",
    board: ["Deficit", "the most he loses from here"],
  },
  push: {
    name: "Table, pushing offers",
    motto: "Tell the neighbours.",
    idea: "Each finished cell makes an offer to the cell above it and the cell on its left. A cell keeps the lowest offer that it gets.",
    board: NEEDS,
    lookNote: "dashed: not final yet",
  },
  "rolling-row": {
    name: "One row",
    motto: "One row is enough.",
    idea: "A cell reads only its right and lower neighbours, so one array can be overwritten in place. It gives the answer, but forgets the route.",
    board: NEEDS,
    lookNote: "faded: already overwritten",
  },
  "rolling-column": {
    name: "One column",
    motto: "One column is enough.",
    idea: "The same trick turned on its side: one array as tall as the dungeon. Choose it when the dungeon is wider than it is tall.",
    board: NEEDS,
    lookNote: "faded: already overwritten",
  },
  recursion: {
    name: "Plain recursion",
    motto: "Just ask the next room.",
    idea: "Each room asks its two neighbours what they need. Nothing is remembered, so watch how often the same room is asked.",
    board: NEEDS,
    lookNote: "×: times asked",
    limit: ({ rooms, peak }) =>
      `It reached only ${many(rooms)} rooms, and solved one of them ${many(peak)} times: once per route that leads there. A cache solves each room once.`,
  },
  memo: {
    name: "Recursion with a cache",
    motto: "Ask once, then remember.",
    idea: "The same recursion, but each answer goes into a cache. The calls run forward, and the answers still arrive backward.",
    board: NEEDS,
    lookNote: "×: times asked",
  },
  "binary-search": {
    name: "Binary search",
    motto: "Guess, and check going forward.",
    idea: "Once the start health is fixed, more health is always better, so forward works. Try the middle guess, then halve the interval.",
    board: ["Most health", "on leaving each room"],
  },
  frontier: {
    name: "Forward, all good pairs",
    motto: "Forward, done right.",
    idea: "A route so far is a pair: the start health it needs, and its total. Each room keeps every pair that no other beats on both.",
    board: ["Pairs kept", "(need, total)"],
    limit: ({ rooms, peak }) =>
      `It reached ${many(rooms)} rooms, keeping up to ${many(peak)} in one. Every pair must be weighed again in the next room; backward, one number per room is enough.`,
  },
  greedy: {
    name: "Greedy neighbour",
    motto: "Always take the better next room?",
    idea: "He looks one room ahead and steps to the larger number. That is quick, but he cannot see what waits behind it.",
    board: ["Start health needed", "by his route so far"],
  },
  "best-sum": {
    name: "Largest total",
    motto: "Take the richest route?",
    idea: "As in Minimum Path Sum, each room keeps the best total that reaches it. But a potion at the end cannot save him in the middle.",
    board: ["Largest total", "from the entrance"],
  },
  forward: {
    name: "Forward, one pair",
    motto: "Why not fill it forward?",
    idea: "Each room keeps the route that has needed the least so far, with its total. But the route it drops may have more health in hand.",
    board: ["Pair kept", "(need, total)"],
  },
};
