// SVG as text, in the plain dialect that every renderer reads: attributes, and no styles or references.

import type { Point } from "../../screen/layout.js";
import type { Stroke } from "../../screen/paint.js";
import type { Palette } from "../../screen/palette.js";

export type Attributes = Record<string, string | number | false | undefined>;
export type Content = string | false | null | undefined | Content[];

/** How far below the middle of a line of digits its baseline lies, in ems. */
const BASELINE = 0.36;

export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
}

function joined(content: Content): string {
  return Array.isArray(content) ? content.map(joined).join("") : content || "";
}

export function tag(name: string, attributes: Attributes, ...content: Content[]): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined || value === false) return "";
    return ` ${key}="${typeof value === "number" ? Number(value.toFixed(2)) : escaped(value)}"`;
  });
  const inside = joined(content);
  return `<${name}${written.join("")}${inside ? `>${inside}</${name}>` : "/>"}`;
}

export function moved({ x, y }: Point, ...content: Content[]): string {
  return tag("g", { transform: `translate(${x.toFixed(1)} ${y.toFixed(1)})` }, content);
}

/** One line of text, whose middle is at the height `y`. */
export function label(text: string, { x, y }: Point, size: number, look: Attributes = {}): string {
  return text && tag("text", { x, y: y + size * BASELINE, "font-size": size, ...look }, escaped(text));
}

export function outline(stroke: string, width: number, dashes?: string): Attributes {
  return { stroke, "stroke-width": width, "stroke-dasharray": dashes };
}

export function stroke({ path, colour, width, dashes }: Stroke, palette: Palette): string {
  return tag("path", { class: "stroke", d: path, fill: "none", ...outline(palette[colour], width, dashes) });
}

export const BOLD = { "font-weight": 700 };
export const CENTRED = { "text-anchor": "middle" };
export const AT_END = { "text-anchor": "end" };

export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
