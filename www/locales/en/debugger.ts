import type { Audit, Moment, Scale, TableReading } from "../../engine/check.js";

interface Size {
  rows: number;
  cols: number;
}

const MOMENTS: Record<Moment, string> = {
  entering: "the need on entering the room",
  unclamped: "the need on entering the room, before the floor",
  leaving: "the need on leaving the room",
};

const SCALES: Record<Scale, string> = {
  need: "",
  deficit: ", less 1 (a floor of 0)",
  "negated-deficit": ", less 1 and negated",
  "negated-need": ", negated",
};

const meaning = ({ moment, scale }: TableReading) => MOMENTS[moment] + SCALES[scale];

export const table = {
  name: "My table",
  question: "Which cell goes wrong first?",
  invitation: "Print your table in any language, and paste it.",
  dungeon: "The dungeon that your program ran on",
  playgroundDungeon: (rows: number, cols: number) =>
    `This is the ${rows} × ${cols} dungeon from Watch. Paste yours over it if it differs.`,
  pastedDungeon: "Your own. Empty this field to use the dungeon from Watch.",
  runDungeon: "This is the dungeon of the last run under “My code”.",
  source: "Where the table comes from",
  sources: { own: "What I typed", run: "The last run" },
  notKept: "This browser is not keeping this text, so a reload will lose it.",
  table: "The table that it printed",
  tableNote: "As nested lists, a row on each line, or lines such as dp[1][2] = 5.",
  run: "Check my table",
  waiting: {
    headline: "Nothing checked yet",
    sentence:
      "One wrong cell spoils those filled after it, so only the first is shown, with its likely cause. A floor of 0 is fine, and so are negated needs, needs on leaving, and padding.",
  },
  unreadable: { dungeon: "The dungeon could not be read", table: "The table could not be read" },
  noTable: "Paste the numbers that your program printed into the second field.",
  doubt: "Make sure that the dungeon below is the one you meant.",
  shape: (table: Size, dungeon: Size) => ({
    headline: "The sizes do not match",
    sentence: `Your table is ${table.rows} × ${table.cols}, and this dungeon is ${dungeon.rows} × ${dungeon.cols}. Is it the one that your program ran on?`,
  }),
  right: ({ reading, padded, unstored }: Extract<Audit, { kind: "right" }>) => ({
    headline: "Every cell is right",
    sentence: `Each holds ${meaning(reading)}.${padded ? " The padding was left aside." : ""}${unstored ? " The princess's cell was never stored, which is fine." : ""}`,
  }),
  forward: {
    headline: "This table was filled forward",
    sentence:
      "Its cells describe the way from the entrance, and one number a room cannot do that: a route that needs more so far may carry more health into what comes next. Fill it backward from the princess, where one number is enough.",
  },
  why: "See why forward fails",
  fix: "Watch the backward table",
  wrong: (place: string, yours: string, right: string) => `Cell ${place}: yours ${yours}, right ${right}`,
  empty: "empty or ∞",
  padding: (value: string) =>
    `It took the ${value} in the padding for a way out. Padding must be infinite, except beside the princess.`,
  infinite: "This cell was never filled, or it read only the padding. Check where your loops start and end.",
  noCause: "No common slip gives that number. Compare your code with this sum.",
  first: "This is the first wrong cell, counting back from the princess.",
  readAs: (reading: TableReading) => ` Your cells were read as ${meaning(reading)}.`,
  asNeeds: " The sum and the table here are in plain needs.",
  correct: "Read my cells as",
  bestFit: "whatever fits best",
  meaning,
  watch: "Watch this step",
};
