// Pictures and icons as templates.

import { unsafeSVG } from "lit/directives/unsafe-svg.js";
import { html, type SVGTemplateResult, svg } from "lit/html.js";
import { ART, type ArtName } from "../screen/art.js";

const ICONS = {
  start: "M6 5v14M18 6l-8 6 8 6z",
  back: "m15 5-7 7 7 7",
  play: "m8 5 11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  forward: "m9 5 7 7-7 7",
  end: "M18 5v14M6 6l8 6-8 6z",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h2",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0Zm10-2.5a2.5 2.5 0 1 0 .01 0Z",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  close: "m6 6 12 12M18 6 6 18",
};

export type IconName = keyof typeof ICONS;

export function picture(drawing: SVGTemplateResult, className = "") {
  return html`<svg class=${className} viewBox="0 0 24 24" aria-hidden="true">${drawing}</svg>`;
}

export function icon(name: IconName) {
  return picture(svg`<path d=${ICONS[name]}/>`, "icon");
}

export function artwork(name: ArtName) {
  return picture(svg`${unsafeSVG(ART[name])}`);
}
