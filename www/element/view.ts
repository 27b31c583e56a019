// What every template is given, and what a mode gives back.

import type { TemplateResult } from "lit/html.js";
import type { Format, Layer, Position, Source } from "../engine/internal.js";
import type { Messages } from "../locales/index.js";
import type { CodeLanguage } from "../model/listings.js";
import type { Narration } from "../model/narration.js";
import { turnTo } from "../model/playback.js";
import type { Panel } from "../model/state.js";
import type { Store, TextReading } from "../model/store.js";

/** What is half done on screen, and of no concern to the model. */
export interface Scratch {
  dialog: "size" | "random" | "paste" | "copy" | null;
  /** Text that is being typed into a room. */
  draft: { at: Position; text: string } | null;
  /** Why the last entry was refused. In the dungeon it is shown at a room. */
  complaint: { at?: Position; say(t: Messages): string } | null;
  /** The paste dialog's text, which outlives the dialog, and what came of reading it. */
  pasted: { text: string; reading?: TextReading };
  codeLanguage: CodeLanguage;
  format: Format;
}

export const CLEAN_SCRATCH: Scratch = {
  dialog: null,
  draft: null,
  complaint: null,
  pasted: { text: "" },
  codeLanguage: "py",
  format: "json",
};

export interface View {
  readonly store: Store;
  readonly t: Messages;
  readonly dark: boolean;
  readonly root: ShadowRoot;
  readonly scratch: Readonly<Scratch>;
  /** The width that the boards have, and the height that they may take. */
  readonly space: { width: number; height: number };
  jot(change: Partial<Scratch>): void;
  /** Runs once the template that is being built is on the page. */
  afterDraw(effect: () => void): void;
  /** Draws at once, so that the next key already goes to the element found. */
  focus(selector: string): void;
}

export interface Board {
  /** Unique on the screen. */
  id: string;
  panel: Extract<Panel, "dungeon" | "table">;
  title: string;
  note?: string;
  layer: Layer;
  /** The layer whose values set the colours and the type size, if not `layer` itself. */
  extremes?: Layer;
  /** Rooms that are dead in this layer are dimmed. */
  shade?: Layer;
  current?: Position | null | undefined;
  sources?: readonly Source[] | undefined;
  /** The arrows point from the current room to its sources, as ways to go. */
  outward?: boolean;
  /** A room is drawn at index `row + col`. */
  route?: readonly Position[] | undefined;
  wrongRoute?: boolean;
  knight?: Position | undefined;
  fallen?: boolean;
  /** The room where it is, or went, worst. */
  alarm?: Position | undefined;
  editable?: boolean;
  inspectable?: boolean;
  choose?: ((at: Position) => void) | undefined;
}

export interface Screen {
  boards: Board[];
  /** The room that a following camera keeps in view. */
  current?: Position | null | undefined;
  /** A large dungeon opens close enough to read, not as a whole. */
  close?: boolean;
  /** A slim row under the boards. */
  strip?: TemplateResult | undefined;
  narration: Narration;
  /** How the student's last attempt went. */
  reply?: { text: string; wrong: boolean } | undefined;
  controls: TemplateResult;
  code?: TemplateResult;
  chart?: TemplateResult;
  /** Acts on a key that no control wanted, and says whether it did. */
  onKey?(event: KeyboardEvent): boolean;
}

const ROOMS: Layer = { kind: "rooms", amount: 0 };

export function shows({ store }: View, panel: Panel): boolean {
  return store.state.panels.includes(panel);
}

export function dungeonBoard({ t, store }: View, board: Partial<Board>): Board {
  const editable = !!board.editable && !store.state.readonly;
  const note = editable ? t.ui.board.editable : "";
  return {
    id: "dungeon",
    panel: "dungeon",
    title: t.ui.board.dungeon,
    note,
    layer: ROOMS,
    ...board,
    editable,
  };
}

/** Goes to another mode. The button that did so is gone afterwards, so the focus moves to the new controls. */
export function jumpTo(view: View, choice: Parameters<typeof turnTo>[1]): void {
  turnTo(view.store, choice);
  view.focus(".controls .primary");
}

/** The arrows between a board's current room and the rooms that it reads. */
export function sourceLinks({ current, sources = [], outward }: Board) {
  if (!current) return [];
  return sources.map(({ at, won }) =>
    outward ? { from: current, to: at, won } : { from: at, to: current, won },
  );
}
