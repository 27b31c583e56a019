// The pictures on a board, as SVG on a 24 × 24 grid. `var(--name)` is a colour of the palette.

import type { Colour } from "./palette.js";

export const ART_GRID = 24;

/** A picture at its middle. `turn` is in degrees, and `colour` stands for `currentColor`. */
export interface Sprite {
  art: ArtName;
  x: number;
  y: number;
  size: number;
  turn?: number;
  colour?: Colour;
}

const arrow = (disc: string, shaft: string) =>
  `<circle cx="12" cy="12" r="11.2" fill="${disc}" stroke="currentColor" stroke-width="1.5"/><path d="M7 12h10m-4.3-4.3L17 12l-4.3 4.3" fill="none" stroke="${shaft}" stroke-width="2.1" stroke-linecap="round" stroke-linejoin="round"/>`;

export const ART = {
  monster: `<path fill="var(--monster-art)" d="M4.2 1.8 8 5.6a9 9 0 0 1 8 0l3.8-3.8c.9 2.4.7 4.5-.3 6.4a8.5 8.5 0 0 1 1 4V22l-2.9-2.2-2.8 2.2-2.8-2.2L9.2 22l-2.8-2.2L3.5 22v-9.8c0-1.4.4-2.8 1-4-1-1.9-1.2-4-.3-6.4Z"/><path fill="#fff" d="M6.3 9.8 11 11.5a2.4 2.4 0 1 1-4.7-1.7Zm11.4 0L13 11.5a2.4 2.4 0 1 0 4.7-1.7ZM8.3 15.6h7.4l-1.2 2.2-1.2-1.3h-2.6l-1.2 1.3Z"/><path fill="#2b1a16" d="M9 11a.9.9 0 1 0 .01 0Zm6 0a.9.9 0 1 0 .01 0Z"/>`,
  potion: `<path fill="var(--surface)" stroke="var(--potion-art)" stroke-width="1.4" stroke-linejoin="round" d="M9.7 4.5v4.2a7 7 0 1 0 4.6 0V4.5Z"/><path fill="var(--potion-art)" d="M6.7 14.2c1.8-.9 3.5-.6 5.3.1s3.5.9 5.3 0a5.4 5.4 0 1 1-10.6-.1Z"/><path fill="#fff" d="M11.3 15.6h1.4v1.3H14v1.4h-1.3v1.3h-1.4v-1.3H10v-1.4h1.3Z"/><rect x="8.7" y="1.5" width="6.6" height="3.4" rx="1" fill="#a9743c"/>`,
  knight: `<path fill="#6558e8" d="M11 6c-.4-3.2 2-5.5 5.2-5.2 1.6.2 2.9 1 3.8 2.4-3.3-.7-5.6.2-6.6 2.8Z"/><path fill="#66708f" stroke="var(--surface)" stroke-width=".8" d="M4.5 12.5a7.5 7.5 0 0 1 15 0v8L12 23.3l-7.5-2.8Z"/><path fill="#98a2c0" d="M12 5.4a7.1 7.1 0 0 0-7.1 7.1v7.7l7.1 2.7Z"/><path fill="#1f2233" d="M6.7 11.8h10.6v2.4h-4.1v5.2h-2.4v-5.2H6.7Z"/>`,
  princess: `<path fill="#8a4a2b" d="M5.5 13a6.5 6.5 0 0 1 13 0c0 3 1.5 5 1.5 8H4c0-3 1.5-5 1.5-8Z"/><path fill="#d6559b" d="M6 23.5a6 5 0 0 1 12 0Z"/><circle cx="12" cy="14" r="4.7" fill="#fbd7b5"/><path fill="#e0a100" d="m5.8 2.5 3.3 2.8L12 .8l2.9 4.5 3.3-2.8-1.2 7H7Z"/><path fill="#3a2418" d="M10.2 13a.7.7 0 1 0 .01 0Zm3.6 0a.7.7 0 1 0 .01 0Z"/><path fill="none" stroke="#b8485f" stroke-width=".8" stroke-linecap="round" d="M10.7 16.2q1.3 1 2.6 0"/>`,
  arrow: arrow("currentColor", "var(--surface)"),
  openArrow: arrow("var(--surface)", "currentColor"),
  mistake: `<circle cx="12" cy="12" r="11.5" fill="var(--danger)" stroke="var(--surface)"/><path d="M12 6v7m0 5v.01" stroke="var(--surface)" stroke-width="3.2" stroke-linecap="round"/>`,
  tightest: `<path d="M12 22C4 16 1.5 12.5 1.5 8.5a5.6 5.6 0 0 1 10.5-2.7 5.6 5.6 0 0 1 10.5 2.7c0 4-2.5 7.5-10.5 13.5Z" fill="var(--surface)" stroke="var(--danger)" stroke-width="2" stroke-linejoin="round"/><path d="M4.5 15h15L12 22Z" fill="var(--danger)"/>`,
};

export type ArtName = keyof typeof ART;
