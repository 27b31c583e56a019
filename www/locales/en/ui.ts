// Labels of buttons, boards and dialogs.

import type { Cell, Cost, Position } from "../../engine/internal.js";
import { many, num, pair, place } from "../format.js";

const plural = (count: number, noun: string) => `${many(count)} ${noun}${count === 1 ? "" : "s"}`;

export const ui = {
  name: "Dungeon Game",
  working: "Working…",
  close: "Close",
  board: {
    dungeon: "Dungeon",
    editable: "click a room to edit it",
    editKeys: "Type to change a room. Shift with the up or down arrow adds or takes 1.",
    room: (at: Position, value: number) =>
      `Room ${place(at)}: ${value < 0 ? `monster ${num(value)}` : value ? `potion +${value}` : "empty, 0"}`,
    cell({ look, value, count, pairs }: Cell, at: Position): string {
      const empty = look === "dead" ? "out of reach" : look === "pending" ? "waiting" : "empty";
      const holds = pairs.length ? pairs.map(pair).join(" ") : value === null ? empty : num(value);
      const state = look === "winning" ? ", on a surviving route" : look === "ghost" ? ", forgotten" : "";
      return `Cell ${place(at)}: ${holds}${state}${count > 1 && !pairs.length ? `, asked ${count} times` : ""}`;
    },
    knight: "knight",
    princess: "princess",
    onRoute: "on the route",
    current: "current",
    read: "read",
    chosen: "chosen",
    marked: "marked !",
    comma: ", ",
    flipSign: "Change sign",
    less: "1 less",
    more: "1 more",
  },
  camera: {
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Fit",
    follow: "Follow",
    goTo: "Go to room",
    goToExample: "row, col",
    noSuchRoom: (last: Position) => `Type a row and a column, from (0, 0) to ${place(last)}.`,
    keys: "Page Up and Page Down zoom. Enter comes close enough to read.",
    hint: "Ctrl + wheel or pinch to zoom",
  },
  controls: {
    start: "To the start",
    back: "Step back",
    play: "Play",
    pause: "Pause",
    replay: "Replay",
    forward: "Step forward",
    end: "To the end",
    step: "Step",
    speed: "Speed",
    progress: (step: number, length: number) => `step ${many(step)} of ${many(length)}`,
    explanation: "Explanation",
    right: "Right",
    down: "Down",
  },
  aside: {
    array: "Array",
    next: "overwritten next",
    stack: "Stack",
    interval: "Answer",
    pairs: "Offered",
    dropped: "dropped",
  },
  code: {
    title: "Code",
    method: "Method",
    language: "Programming language",
    copy: "Copy",
    copied: "Copied",
    copyByHand: "Selected: copy it by hand",
    complexity: (time: string, memory: string) => `Time O(${time}) · memory O(${memory})`,
    cost: ({ work, memory }: Cost) => `${plural(work, "visit")} to rooms · ${plural(memory, "number")} held`,
  },
  families: {
    tables: "Tables",
    "less-memory": "Less memory",
    "top-down": "Top-down",
    "other-ideas": "Other ideas",
    wrong: "Tempting but wrong",
  },
  chart: {
    title: "Health along the route",
    waiting: "The knight sets out when the route is known.",
    falls: "0: the knight falls",
    tightest: (at: Position, health: number) =>
      `The tightest room is ${place(at)}: he leaves it with ${health === 1 ? "exactly " : ""}${health}.`,
    tryWith: (health: number) => `Try it with ${health}`,
  },
  toolbar: {
    gallery: "Example dungeons",
    own: "Your dungeon",
    size: "Size",
    random: "Random",
    paste: "Paste",
    copy: "Copy as",
    undo: "Undo",
    redo: "Redo",
  },
  gallery: {
    classic: "Classic",
    greedyTrap: "Greedy trap",
    forwardTrap: "Forward trap",
    latePotion: "Potion too late",
    tie: "A tie",
    corridor: "Corridor",
    singleRoom: "Single room",
  },
  lessons: {
    classic:
      "The example from the judge. It hides the difficulty: even the greedy and forward methods get it right.",
    greedyTrap: "The better first room leads to far worse ones. Looking one room ahead is not enough.",
    forwardTrap:
      "The route that has needed the least so far is not the one that wins. Compare it with the forward method.",
    latePotion:
      "The route with the largest total passes a huge potion, but he must survive long enough to drink it.",
    tie: "From the first room, right and down need the same. Either is right; we always take down.",
    corridor: "With one row there is nothing to choose. Only the lowest point of his health matters.",
    singleRoom: "The first room is also the last, and its monster still counts.",
  },
  size: {
    title: "Rows and columns",
    rows: "Rows",
    cols: "Columns",
    resize: "Resize",
    around: (at: Position) => `At the selected room, ${place(at)}`,
    insertAbove: "Insert row above",
    insertBelow: "Insert row below",
    deleteRow: "Delete row",
    insertLeft: "Insert column left",
    insertRight: "Insert column right",
    deleteCol: "Delete column",
  },
  random: {
    title: "Random dungeon",
    low: "Lowest value",
    high: "Highest value",
    seed: "Seed",
    note: "The same numbers give the same dungeon on any device.",
    make: "Make it",
  },
  paste: {
    title: "Paste a dungeon",
    text: "An array in any language, a judge's input, a table or a spreadsheet. You can also drop a file.",
    open: "Open a file",
    read: "Read it",
    long: (characters: number) =>
      `A long text of ${plural(characters, "character")} is held. Type or paste here to replace it.`,
    confirm: "Check this before you use it.",
    use: (rows: number, cols: number) => `Use this ${rows} × ${cols}`,
  },
  copy: {
    title: "Copy the dungeon",
    format: "Format",
    judge: "Judge input",
    save: "Save as a file",
    noPreview: "This dungeon is too large to preview.",
  },
};
