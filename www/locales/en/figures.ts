import { many } from "../format.js";

export const figures = {
  title: "Export a figure",
  format: "Format",
  formats: {
    svg: "An SVG stays sharp at any size.",
    png: "A PNG looks the same everywhere.",
    gif: "A GIF plays a range of steps where scripts cannot run.",
    md: "In the table, the route is in bold.",
    tex: "The table is an array that MathJax and KaTeX read too.",
  },
  shows: {
    watch: "From Watch, with the method on screen.",
    predict: "From Predict: cells that are still to be answered stay empty.",
    walk: "From Walk, with your route so far.",
    compare: "From Compare: a picture has both routes, and a table is the dungeon with the best one.",
  },
  fromTab: (tab: string) => `Check has no figure, so this is what ${tab} last showed. `,
  preview: "Preview",
  language: "Language",
  theme: "Theme",
  light: "Light",
  dark: "Dark",
  save: "Save",
  saved: (name: string) => `Saved as ${name}.`,
  failed: "The browser could not make this file. Try SVG, or a shorter range.",
  first: "From step",
  last: "To step",
  stride: "Steps per frame",
  seconds: "Seconds per frame",
  frames: (count: number, most: number) =>
    `${count} of the ${most} frames allowed. The preview shows the last.`,
  onlyWatch: "Only Watch has steps to play. Open Watch, then come back here for a GIF.",
  badRange: (length: number) => `Steps are whole numbers from 0 to ${many(length)}, the earlier one first.`,
  badStride: "Steps per frame is a whole number, 1 or more.",
  tooManyFrames: (count: number, most: number, stride: number) =>
    `That makes ${many(count)} frames, and the limit is ${most}. Choose a shorter range, or ${many(stride)} steps per frame.`,
  making: "Making the GIF…",
  cancel: "Cancel",
  cancelled: "Cancelled. Nothing was saved.",
  table: "Table",
  finished: "Finished",
  asNow: "At this step",
  tooManyCells: (most: number) =>
    `A table can have at most ${many(most)} cells. Save a picture instead, which shows a dungeon of any size.`,
};
