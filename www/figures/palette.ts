// The page's own colours and fonts, resolved to the literal values that a file needs.

import { blankCanvas } from "./canvas.js";

const COLOURS = [
  "surface",
  "ink",
  "muted",
  "line",
  "edge",
  "tile",
  "danger",
  "monster",
  "monster-tint",
  "monster-art",
  "potion",
  "potion-tint",
  "potion-art",
  "route",
  "route-tint",
  "across",
  "across-tint",
  "vertical",
  "vertical-tint",
] as const;

export type Colour = (typeof COLOURS)[number];
export type Palette = Record<Colour | "font" | "mono", string>;

export function readPalette(dark: boolean): Palette {
  const probe = document.body.appendChild(document.createElement("span"));
  Object.assign(probe.style, { colorScheme: dark ? "dark" : "light", forcedColorAdjust: "none" });
  const computed = getComputedStyle(probe);
  const pixel = blankCanvas({ width: 1, height: 1 });

  // A mixed colour computes to a notation that only browsers read, so each goes through a pixel.
  function hex(name: Colour): string {
    probe.style.color = `var(--${name})`;
    pixel.fillStyle = computed.color;
    pixel.fillRect(0, 0, 1, 1);
    const channels = [...pixel.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
  }

  // Some renderers misread a list of fonts that has quotes, or a name that begins with a hyphen.
  const fonts = (name: string) =>
    computed
      .getPropertyValue(`--${name}`)
      .split(",")
      .map((font) => font.trim().replaceAll('"', ""))
      .filter((font) => !font.startsWith("-"))
      .join(", ");

  const colours = Object.fromEntries(COLOURS.map((name) => [name, hex(name)])) as Record<Colour, string>;
  const palette = { ...colours, font: fonts("font"), mono: fonts("mono") };
  probe.remove();
  return palette;
}
