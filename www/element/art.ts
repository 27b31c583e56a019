// The cast and the icons, each on a 24 × 24 grid.

import { html, type SVGTemplateResult, svg } from "lit/html.js";

export const CAST = {
  monster: svg`<path fill="var(--monster-art)" d="M4.2 1.8 8 5.6a9 9 0 0 1 8 0l3.8-3.8c.9 2.4.7 4.5-.3 6.4a8.5 8.5 0 0 1 1 4V22l-2.9-2.2-2.8 2.2-2.8-2.2L9.2 22l-2.8-2.2L3.5 22v-9.8c0-1.4.4-2.8 1-4-1-1.9-1.2-4-.3-6.4Z"/><path fill="#fff" d="M6.3 9.8 11 11.5a2.4 2.4 0 1 1-4.7-1.7Zm11.4 0L13 11.5a2.4 2.4 0 1 0 4.7-1.7ZM8.3 15.6h7.4l-1.2 2.2-1.2-1.3h-2.6l-1.2 1.3Z"/><path fill="#2b1a16" d="M9 11a.9.9 0 1 0 .01 0Zm6 0a.9.9 0 1 0 .01 0Z"/>`,
  potion: svg`<path fill="var(--surface)" stroke="var(--potion-art)" stroke-width="1.4" stroke-linejoin="round" d="M9.7 4.5v4.2a7 7 0 1 0 4.6 0V4.5Z"/><path fill="var(--potion-art)" d="M6.7 14.2c1.8-.9 3.5-.6 5.3.1s3.5.9 5.3 0a5.4 5.4 0 1 1-10.6-.1Z"/><path fill="#fff" d="M11.3 15.6h1.4v1.3H14v1.4h-1.3v1.3h-1.4v-1.3H10v-1.4h1.3Z"/><rect x="8.7" y="1.5" width="6.6" height="3.4" rx="1" fill="#a9743c"/>`,
  knight: svg`<path fill="#6558e8" d="M11 6c-.4-3.2 2-5.5 5.2-5.2 1.6.2 2.9 1 3.8 2.4-3.3-.7-5.6.2-6.6 2.8Z"/><path fill="#66708f" stroke="var(--surface)" stroke-width=".8" d="M4.5 12.5a7.5 7.5 0 0 1 15 0v8L12 23.3l-7.5-2.8Z"/><path fill="#98a2c0" d="M12 5.4a7.1 7.1 0 0 0-7.1 7.1v7.7l7.1 2.7Z"/><path fill="#1f2233" d="M6.7 11.8h10.6v2.4h-4.1v5.2h-2.4v-5.2H6.7Z"/>`,
  princess: svg`<path fill="#8a4a2b" d="M5.5 13a6.5 6.5 0 0 1 13 0c0 3 1.5 5 1.5 8H4c0-3 1.5-5 1.5-8Z"/><path fill="#d6559b" d="M6 23.5a6 5 0 0 1 12 0Z"/><circle cx="12" cy="14" r="4.7" fill="#fbd7b5"/><path fill="#e0a100" d="m5.8 2.5 3.3 2.8L12 .8l2.9 4.5 3.3-2.8-1.2 7H7Z"/><path fill="#3a2418" d="M10.2 13a.7.7 0 1 0 .01 0Zm3.6 0a.7.7 0 1 0 .01 0Z"/><path fill="none" stroke="#b8485f" stroke-width=".8" stroke-linecap="round" d="M10.7 16.2q1.3 1 2.6 0"/>`,
};

const ICONS = {
  start: "M6 5v14M18 6l-8 6 8 6z",
  back: "m15 5-7 7 7 7",
  play: "m8 5 11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  forward: "m9 5 7 7-7 7",
  end: "M18 5v14M6 6l8 6-8 6z",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h2",
  arrow: "M5 12h14m-6-6 6 6-6 6",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  close: "m6 6 12 12M18 6 6 18",
};

export type IconName = keyof typeof ICONS;

export function picture(drawing: SVGTemplateResult, className: string) {
  return html`<svg class=${className} viewBox="0 0 24 24" aria-hidden="true">${drawing}</svg>`;
}

export function icon(name: IconName) {
  return picture(svg`<path d=${ICONS[name]}/>`, "icon");
}
