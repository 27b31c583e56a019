// The palette's names as CSS.

import { html, svg } from "lit/html.js";
import type { Sprite } from "../screen/art.js";
import type { Paint, Stroke } from "../screen/paint.js";
import type { Colour } from "../screen/palette.js";
import { artwork } from "./icons.js";
import { classes, vars } from "./widgets.js";

export function cssColour(colour: Colour): string {
  return `var(--${colour})`;
}

/** The classes and the variables from which `.painted` takes its look. */
export function paintClasses({ border, hatched, faint }: Paint): string {
  return classes("painted", border?.style, border?.thin && "thin", hatched && "hatched", faint && "faint");
}

export function paintVars({ fill, ink, border }: Paint) {
  const borderColour = border ? cssColour(border.colour) : "transparent";
  return vars({ fill: cssColour(fill), lettering: cssColour(ink), border: borderColour });
}

export function sprite({ art, x, y, size, turn = 0, colour = "ink" }: Sprite) {
  const look = vars({ turn: `${turn}deg`, lettering: cssColour(colour) });
  return html`<div class="sprite" data-art=${art} ${vars({ x, y, size }, "px")} ${look}>${artwork(art)}</div>`;
}

export function stroke({ path, colour, width, dashes = "none" }: Stroke) {
  return svg`<path d=${path} fill="none" stroke=${cssColour(colour)} stroke-width=${width} stroke-dasharray=${dashes} stroke-linejoin="round"/>`;
}
