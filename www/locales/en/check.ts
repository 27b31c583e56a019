import type { Mistake } from "../../engine/internal.js";
import { many } from "../format.js";
import { table } from "./debugger.js";

const dungeons = (count: number) => (count === 1 ? "1 dungeon" : `${many(count)} dungeons`);

const code = {
  name: "My code",
  question: "Where does your solution go wrong?",
  invitation: "Paste it, and get a dungeon small enough to see why.",
  editor: "Your solution",
  language: "Language",
  languages: { python: "Python", javascript: "JavaScript" },
  run: "Check my code",
  stop: "Stop",
  keys: "Ctrl+Enter checks · Ctrl+] indents",
  switched: (language: string) =>
    `That is ${language}, so it replaced your ${language} draft. Ctrl+Z undoes it.`,
  outdated: "The code has changed since this result.",
  waiting: {
    headline: "Nothing checked yet",
    sentence:
      "Paste your code just as the judge takes it. It is tried on traps, random dungeons and the judge's extremes, and a failure is shrunk until you can follow it by hand. It runs in this browser, and is sent nowhere.",
  },
  loading: {
    headline: "Loading Python…",
    sentence: "This takes a few seconds. The next check will be quicker.",
  },
  trying: { headline: "Trying dungeons…", sentence: "The small ones come first, and 200 × 200 last." },
  shrinking: { headline: "Found a failure…", sentence: "Now making it smaller, and looking for its cause." },
  count: (begun: number, size: string) => `Dungeon ${many(begun)}: ${size}`,
  passed: (tried: number) => ({
    headline: `Right on all ${dungeons(tried)}`,
    sentence:
      "They include traps for the known mistakes, every shape up to 10 × 10, and 200 × 200 with rooms of ±1000. That is good evidence, but not a proof.",
  }),
  wrong: (size: string, yours: string, right: number) => ({
    headline: `Yours ${yours}, right ${right}`,
    sentence: `Your code is wrong on this ${size} dungeon.`,
  }),
  threw: (size: string, right: number) => ({
    headline: "Your code raised an error",
    sentence: `It happened on the ${size} dungeon below, where the answer is ${right}.`,
  }),
  notNumber: (size: string, right: number) => ({
    headline: "Your code returned no number",
    sentence: `On the ${size} dungeon below, the answer is ${right}. It returned:`,
  }),
  legend: "These are the right route and table. The “!” marks where his health is lowest.",
  cutShort: "The run ended early, so a smaller dungeon may fail too.",
  endless: (size: string, seconds: number, _right: number) => ({
    headline: `It stalled at ${size}`,
    sentence: `After ${seconds} seconds there was no answer for this small dungeon. Look for a loop that never ends.`,
  }),
  tooSlow: (size: string, seconds: number, right: number) => ({
    headline: `It stalled at ${size}`,
    sentence: `It was right on ${dungeons(right)}, then gave no answer in ${seconds} seconds. The judge goes up to 200 × 200. If it tries every route, remember each room's answer instead of working it out again.`,
  }),
  stalledAtTop: (seconds: number) => ({
    headline: "It stalled before any dungeon",
    sentence: `The code outside your function ran for ${seconds} seconds. Look for an endless loop there, or in a test call.`,
  }),
  crashed: (size: string | null) => ({
    headline: size ? `It crashed at ${size}` : "It crashed before any dungeon",
    sentence:
      "The usual cause is recursion that goes deeper than a browser allows. Make sure that it reaches its base case.",
  }),
  stopped: (right: number) => ({
    headline: "Stopped",
    sentence: right ? `It was right on ${dungeons(right)} until then.` : "No dungeon had been answered yet.",
  }),
  unavailable: {
    headline: "The checker could not be loaded",
    sentence: "Your code is not at fault. Check the connection and try again.",
  },
  didNotStart: {
    headline: "Your code did not start",
    sentence: "This error came before any dungeon was tried.",
  },
  noFunction: {
    headline: "Which function is the solution?",
    sentence:
      "Name it calculateMinimumHP. It takes the dungeon as a list of rows, and returns the least health.",
  },
  wrongLanguage: (language: string) => ({
    headline: `This looks like ${language}`,
    sentence: `Choose ${language} above the editor, and paste it there.`,
  }),
  otherLanguage: {
    headline: "Only Python and JavaScript run here",
    sentence: "For any other language, print your table and paste it under “My table”.",
  },
  line: (line: number) => `Line ${line}`,
  watch: "Open in Watch",
  compare: "See it fail in Compare",
  behavesLike: (name: string) => `This behaves like ${name}.`,
  keepsState: {
    name: "Your code keeps something from one call to the next.",
    why: "It gets this dungeon right by itself, and wrong after others. The judge also calls it many times, so make your cache inside the function, not in a global, a class attribute or a default argument.",
  },
  printed: "Printed",
  printedHere: "Printed on this dungeon",
  printedCut: "The rest is left out.",
};

const mistakes: Record<Mistake, { name: string; why: string }> = {
  forward: {
    name: "a forward table with one pair per room",
    why: "Going forward, a route has two numbers: the start it needs and the health it has gained. Which matters more depends on rooms not yet seen, so keeping one pair can drop the winner. Fill the table backward from the princess, where one number is enough.",
  },
  "forward-by-need": {
    name: "a forward table that looks at the need alone",
    why: "It picks the previous room by the start needed so far, and forgets that the other route may arrive with more health for what comes next. No tie-break mends this. Fill the table backward from the princess.",
  },
  greedy: {
    name: "stepping to the better next room",
    why: "The room that looks better now can lead to worse ones. Choose by the health needed from each neighbour all the way to the princess, which is what the table holds.",
  },
  "best-sum": {
    name: "taking the route with the largest total",
    why: "That solves Minimum Path Sum. Here the lowest point on the way counts, not the total: a potion at the end cannot help a knight who fell before it.",
  },
  "four-directions": {
    name: "moving in all four directions",
    why: "It finds detours to potions that the knight cannot take. He moves only right or down, so each room has at most two ways on, and no visited set is needed.",
  },
  "final-total": {
    name: "counting only the final total",
    why: "His health must be at least 1 after every room, not only the last. Apply max(1, …) in each cell, not once at the end.",
  },
  "ignores-potions": {
    name: "adding up damage and ignoring potions",
    why: "A potion pays for monsters that come after it. Subtract every room from the need, positive ones too, and then keep the result at 1 or more.",
  },
  "square-only": {
    name: "taking the dungeon to be square",
    why: "It uses the number of rows as the number of columns. Take the columns from the length of dungeon[0].",
  },
  "capped-search": {
    name: "a binary search whose upper bound is too low",
    why: "A route can cross 399 rooms that take 1000 each, so the answer can reach 399,001. Search at least that far.",
  },
  "no-edge-floor": {
    name: "leaving out the floor along the edges",
    why: "The last row and column need max(1, …) like every other cell. Without it a potion there makes the need 0 or less, and seems to heal damage taken before it.",
  },
  "zero-floor-column": {
    name: "a floor of 0 in the last column",
    why: "That lets the knight enter a room there with 0 health. Use max(1, …) in the last column, as everywhere else.",
  },
  "forgot-floor": {
    name: "forgetting the floor of 1",
    why: "A large potion makes the need 0 or less, as if he could arrive dead and recover. Each cell is max(1, next − room).",
  },
  "added-room": {
    name: "adding the room instead of subtracting it",
    why: "The table holds the health he needs, not the health he has. A monster of −5 raises the need by 5, so each cell is max(1, next − room).",
  },
  "larger-neighbour": {
    name: "taking the larger neighbour",
    why: "That prepares for the worst route. The knight chooses his way, so take the smaller of the two needs. Only the floor uses max.",
  },
  "zero-is-alive": {
    name: "counting 0 health as alive",
    why: "He dies at 0, so he needs one more than that. Use a floor of 1, or keep the floor of 0 and add 1 at the end.",
  },
};

export const check = { subject: "What to check", result: "Result", code, table, mistakes };
