// A picture in words, for those who cannot see it. It tells no more than the picture shows.

import type { figures } from "../../locales/en/figures.js";
import { num, place } from "../../locales/format.js";
import type { Messages } from "../../locales/messages.js";
import { MOST_LABELLED } from "../../screen/draw-chart.js";
import { spoken } from "../../screen/formula.js";
import type { Board, Chart } from "../../screen/screen.js";
import { cellEntries, type MarkWords } from "./cell-entries.js";
import type { Listing, Picture } from "./pictures.js";

type Words = (typeof figures)["alt"];

/** Nobody could follow more cells than this by ear. */
const MOST_CELLS_TOLD = 36;

export function altText(
  picture: Picture,
  t: Messages,
  { alt: words, marks }: typeof figures,
  animated: boolean,
): string {
  const { boards, narration, reply, listing, chart, panels } = picture;
  const sentences = [
    animated && words.animation,
    ...boards.flatMap((board) => ofBoard(board, words, marks)),
    ...(panels.includes("explanation") ? [spoken(narration), reply?.text] : []),
    ...(chart ? ofChart(chart, t, words) : []),
    ...(listing ? ofListing(listing, words) : []),
  ];
  return t.ui.sentences(sentences.filter((sentence): sentence is string => !!sentence));
}

function ofBoard(board: Board, words: Words, markWords: MarkWords): string[] {
  const { title, note, source } = board;
  const { route = [] } = board.marks;
  const { rows, cols } = source;
  const name = words.board([title, note].filter(Boolean).join(" "), rows, cols);
  if (rows * cols > MOST_CELLS_TOLD) return [name];
  const { rows: texts, key } = cellEntries(board, markWords);
  if (!texts.flat().some(Boolean)) return [name, words.allEmpty];
  const told = texts.map((cells, row) =>
    words.row(
      row,
      cells.map((text) => text || words.empty),
    ),
  );
  return [name, ...told, ...key, route.length > 1 ? words.route(route.map(place)) : ""];
}

function ofChart({ curves, note = "" }: Chart, t: Messages, words: Words): string[] {
  const told = curves.map(({ name = t.ui.chart.title, health, drawn }) => {
    const values = health.slice(0, drawn).map(num);
    return words.curve(name, drawn > MOST_LABELLED ? values.toSpliced(1, drawn - 2, "…") : values);
  });
  return [...told, note];
}

function ofListing({ method, language, lines }: Listing, words: Words): string[] {
  const lit = lines.filter(({ lit }) => lit).map(({ text }) => text.trim());
  return [words.code(method, language), lit.length > 0 ? words.lit(lit) : ""];
}
