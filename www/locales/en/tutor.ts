// Predict, Walk and Compare.

import type { Position, Slip } from "../../wasm/internal.js";
import { num, place } from "../format.js";

export const slips: Record<Slip, { name: string; why: string }> = {
  "forgot-floor": {
    name: "forgetting the floor",
    why: "The floor is missing: a large potion cannot make up for what came before it.",
  },
  "added-room": {
    name: "adding the room",
    why: "That adds the room. Going backward we subtract it: a monster raises the need.",
  },
  "larger-neighbour": {
    name: "taking the larger neighbour",
    why: "That uses the larger neighbour. He chooses his way, so take the smaller.",
  },
  "zero-is-alive": {
    name: "counting 0 as alive",
    why: "That counts 0 health as alive. He must always have at least 1.",
  },
  "floor-of-one": {
    name: "a floor of 1 among deficits",
    why: "That uses a floor of 1. A deficit can be 0; the 1 is added once, at the end.",
  },
  "off-by-one": { name: "being off by one", why: "That is off by one. Go through the sum once more." },
};

export const predict = {
  value: {
    need: (at: Position) => `How much health must he have on entering room ${place(at)}?`,
    deficit: (at: Position) => `How much will he lose at worst, from room ${place(at)} on?`,
  },
  lookAtPrincess: "Nothing comes after this room. Only its own value and the floor matter.",
  lookAhead: "Look at the marked cells: which way is cheapest? Then allow for this room.",
  workItOut: "Here is the sum with its numbers. Work from the inside out.",
  pickTitle: "Which cell can be filled next?",
  pick: "Choose an empty cell of the table. There may be more than one right answer.",
  pickHint: "A cell is ready when the cells to its right and below it are both filled.",
  turnTitle: (health: number) => `He has ${health}. Which way?`,
  turn: "Any move that still lets him rescue her is right.",
  turnHint: {
    need: "He can enter a room if his health is at least its number in the table.",
    deficit: "He can enter a room if his health is more than its number in the table.",
  },
  right: (at: Position, value: number) => `Yes, cell ${place(at)} is ${value}.`,
  revealed: (at: Position, value: number) => `Cell ${place(at)} is ${value}.`,
  not: (given: number) => `Not ${num(given)}.`,
  tryAgain: "Try again, or take a hint.",
  ready: (at: Position) => `Cell ${place(at)} is ready.`,
  notReady: (at: Position, missing: Position) =>
    `Not yet: ${place(at)} reads ${place(missing)}, which is still empty.`,
  survives: {
    need: (at: Position, cell: number, health: number) =>
      `Room ${place(at)} needs ${cell}, and he had ${health}.`,
    deficit: (at: Position, cell: number, health: number) =>
      `From room ${place(at)} on he loses ${cell}, and he had ${health}.`,
  },
  dies: {
    need: (at: Position, cell: number, health: number) =>
      `Not that way: room ${place(at)} needs ${cell} health, and he has only ${health}.`,
    deficit: (at: Position, cell: number, health: number) =>
      `Not that way: from room ${place(at)} on he loses ${cell}, and he has only ${health}.`,
  },
  score: (unaided: number, asked: number) => `${unaided} of ${asked} right first time.`,
  nothingToAsk: "Nothing is left to ask.",
  watchOut: (slips: string[]) => `Watch out for ${slips.join(", ")}.`,
  readyForMore: "Ready for another?",
  answer: "Your answer",
  check: "Check",
  hint: "Hint",
  reveal: "Show answer",
  again: "Start over",
  another: "New dungeon",
  practise: "Practise these",
};

export const walk = {
  board: ["Most health", "on leaving each room"] as [string, string],
  startHealth: "Start health",
  health: "Health",
  back: "Undo move",
  restart: "Start over",
  legend: { winning: "on a surviving route", filled: "reached alive", dead: "out of reach" },
  trail: ["His health", "on leaving each room"] as [string, string],
  showReach: "Show the map",
  badHealth: "Type a whole number, 1 or more.",
};

export const compare = {
  needs: (health: number) => `needs ${health}`,
  noAnswer: "stopped",
  best: "Best route",
  breakIt: "Break it",
  breakYourself: "Break it yourself",
  giveUp: "Stop trying",
  watchLoss: "Watch it happen",
  watchRight: "See what works",
  agrees: (answer: number) => `Both say ${answer}.`,
  alwaysRight: "This method is right on every dungeon. Choose a tempting one to see it fail.",
  stopped: "This method was stopped.",
  tooSlow: (truth: number) =>
    `It would find ${truth} in the end, but takes too many steps on a dungeon of this size.`,
  stillRight: (answer: number) => `Still right: both say ${answer}.`,
  cleared: "That dungeon had broken it already, so here is an empty one; Undo brings it back.",
  challenge: "Change the rooms until it fails. Make a route look good at first and cost dearly later.",
  broken: (answer: number, truth: number) => `You broke it: ${answer} against ${truth}.`,
};
