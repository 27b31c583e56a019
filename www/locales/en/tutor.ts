// Predict, Walk and Compare.

import type { Feedback, Loss, Position, Slip, Walk } from "../../engine/internal.js";
import { num, place, wayBetween } from "../format.js";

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
  value: (at: Position, floor: number) =>
    floor
      ? `How much health must he have on entering room ${place(at)}?`
      : `How much will he lose at worst, from room ${place(at)} on?`,
  lookAtPrincess: "Nothing comes after this room. Only its own value and the floor matter.",
  lookAhead: "Look at the marked cells: which way is cheapest? Then allow for this room.",
  workItOut: "Here is the sum with its numbers. Work from the inside out.",
  pickTitle: "Which cell can be filled next?",
  pick: "Choose an empty cell of the table. There may be more than one right answer.",
  pickHint: "A cell is ready when the cells to its right and below it are both filled.",
  turnTitle: (health: number) => `He has ${health}. Which way?`,
  turn: "Any move that still lets him rescue her is right.",
  turnHint: (floor: number) =>
    `He can enter a room if his health is ${floor ? "at least" : "more than"} its number in the table.`,
  feedback(feedback: Feedback): string {
    switch (feedback.kind) {
      case "filled":
        return feedback.revealed
          ? `Cell ${place(feedback.at)} is ${feedback.value}.`
          : `Yes, cell ${place(feedback.at)} is ${feedback.value}.`;
      case "miscounted":
        return `Not ${num(feedback.given)}. ${feedback.slip ? slips[feedback.slip].why : "Try again, or take a hint."}`;
      case "ready":
        return `Cell ${place(feedback.at)} is ready.`;
      case "not-ready":
        return `Not yet: ${place(feedback.at)} reads ${place(feedback.missing)}, which is still empty.`;
      case "survives":
        return `Room ${place(feedback.at)} needs ${feedback.need}, and he had ${feedback.health}.`;
      case "dies":
        return `Not that way: room ${place(feedback.at)} needs ${feedback.need} health, and he has only ${feedback.health}.`;
    }
  },
  score: (unaided: number, asked: number) =>
    asked ? `${unaided} of ${asked} right first time.` : "Nothing is left to ask.",
  summary(answer: number | null, made: Slip[]): string {
    const solved = answer === null ? "" : `He needs ${answer} health. `;
    return (
      solved +
      (made.length
        ? `Watch out for ${made.map((slip) => slips[slip].name).join(", ")}.`
        : "Ready for another?")
    );
  },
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
  headline({ fate, health, rooms }: Walk): string {
    if (fate === "dead") return `He falls in room ${place(rooms.at(-1) as Position)}.`;
    return fate === "rescued" ? `Rescued, with ${health.at(-1)} left.` : `He has ${health.at(-1)} health.`;
  },
  sentence({ fate, lost, health, rooms }: Walk, least: boolean): string {
    if (fate === "walking")
      return "Lead him to the princess: choose the next room, or use the buttons or arrow keys.";
    if (!lost)
      return least
        ? `${health[0]} is the least that can do it. With less, every route dies.`
        : "It can be done with less. Lower the start health and try again.";
    const from = rooms[lost.index - 1];
    if (!from) return `He was lost before he began: no route survives a start of ${lost.health}.`;
    return `He was already lost after move ${lost.index}, ${wayBetween(from, lost.at)} into ${place(lost.at)}: from there he needed ${lost.need}, and had ${lost.health}.`;
  },
};

export const compare = {
  needs: (health: number | null) => (health === null ? "stopped" : `needs ${health}`),
  best: "Best route",
  breakIt: "Break it",
  breakYourself: "Break it yourself",
  giveUp: "Stop trying",
  watchLoss: "Watch it happen",
  agrees: (answer: number) => `Both say ${answer}.`,
  alwaysRight: "This method is right on every dungeon. Choose a tempting one to see it fail.",
  stopped: "This method was stopped.",
  tooSlow: (truth: number) =>
    `It would find ${truth} in the end, but takes too many steps on a dungeon of this size.`,
  stillRight: (answer: number) => `Still right: both say ${answer}.`,
  cleared: "That dungeon had broken it already, so here is an empty one; Undo brings it back. ",
  elsewhere: " It ends on another route, no better.",
  challenge: "Change the rooms until it fails. Make a route look good at first and cost dearly later.",
  broken: (answer: number, truth: number) => `You broke it: ${answer} against ${truth}.`,
  loss({ at, kept, dropped, criterion }: Loss): string {
    if (criterion.kind === "next-room") {
      return `In room ${place(at)}, marked !, it went ${wayBetween(at, kept.via)} to ${num(kept.room)} rather than ${wayBetween(at, dropped.via)} to ${num(dropped.room)}. From there even the best way on needs a start of ${kept.start}; the other way needs ${dropped.start}.`;
    }
    if (criterion.kind === "total") {
      return `In room ${place(at)}, marked !, it kept the total ${num(kept.pair.total)} and dropped ${num(dropped.pair.total)}. But the kept route had sunk so low that it needs a start of ${kept.start}; the dropped one finishes with a start of ${dropped.start}.`;
    }
    return `In room ${place(at)}, marked !, it kept need ${kept.pair.need}, total ${num(kept.pair.total)}, and dropped need ${dropped.pair.need}, total ${num(dropped.pair.total)}. But he must leave there with ${criterion.ahead}: that takes a start of ${kept.start} by the kept way, and ${dropped.start} by the dropped one.`;
  },
};
