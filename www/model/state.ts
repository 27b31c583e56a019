// Everything that one element remembers, apart from its dungeon, which stays in wasm memory.

import type { Direction, Method, Position } from "../engine/internal.js";
import type { GalleryName } from "./gallery.js";

export const MODES = ["watch", "predict", "walk", "compare"] as const;
export const PANELS = ["toolbar", "dungeon", "table", "explanation", "controls", "code", "chart"] as const;
export const THEMES = ["auto", "light", "dark"] as const;

export type Mode = (typeof MODES)[number];
export type Panel = (typeof PANELS)[number];
export type Theme = (typeof THEMES)[number];

/** As a step, this stays at the end however the trace's length changes. */
export const END = Number.POSITIVE_INFINITY;

/** What an author can set by attribute, and a link by name. */
export interface Settings {
  mode: Mode;
  method: Method;
  /** As asked for; `Store.step` is this within the trace and the range. */
  step: number;
  range: readonly [first: number, last: number] | null;
  autoplay: boolean;
  loop: boolean;
  speed: number;
  /** The start health in Walk; `null` picks one that is enough. */
  health: number | null;
  panels: readonly Panel[];
  readonly: boolean;
  theme: Theme;
}

/** Which part of a large dungeon both boards show. */
export interface Camera {
  /** Pixels per room. 0 fits the whole dungeon, and `null` leaves it to the mode. */
  scale: number | null;
  /** The centre, in rooms and their fractions. */
  centre: Position;
  /** Keep the current room in view instead. */
  follow: boolean;
}

export interface State extends Settings {
  /** Counts changes of the dungeon. */
  revision: number;
  /** Counts the times that the quiz was begun anew. */
  attempt: number;
  playing: boolean;
  /** The student's moves in Walk. */
  moves: readonly Direction[];
  /** The room that the keyboard is on, in both boards. */
  cursor: Position;
  /** The cell whose origin is shown in place of the current step. */
  inspected: Position | null;
  camera: Camera;
  /** The example that has just been opened, and is introduced before the first step. */
  example: GalleryName | null;
  /** "Break it yourself" is on: on the student's dungeon, or on one that was cleared for it. */
  challenge: "own" | "cleared" | null;
  /** Work that takes a noticeable time is under way. */
  busy: boolean;
}

export const ENTRANCE: Position = { row: 0, col: 0 };
export const WHOLE_DUNGEON: Camera = { scale: null, centre: ENTRANCE, follow: true };

export const DEFAULTS: Settings = {
  mode: "watch",
  method: "table",
  step: 0,
  range: null,
  autoplay: false,
  loop: false,
  speed: 1,
  health: null,
  panels: PANELS,
  readonly: false,
  theme: "auto",
};

export const INITIAL: State = {
  ...DEFAULTS,
  revision: 0,
  attempt: 0,
  playing: false,
  moves: [],
  cursor: ENTRANCE,
  inspected: null,
  camera: WHOLE_DUNGEON,
  example: null,
  challenge: null,
  busy: false,
};

export function samePlace(a: Position | null | undefined, b: Position | null | undefined): boolean {
  return !!a && !!b && a.row === b.row && a.col === b.col;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}
