// Every colour is named in palette.json. The build writes those names as CSS variables for the page,
// and a figure looks their values up here.

import { colours, fonts, heat, mixtures } from "./palette.json";

export type HeatColour = keyof typeof heat;
export type Colour = keyof typeof colours | keyof typeof mixtures | HeatColour;
export type Shade = "light" | "dark";
export type Palette = Record<Colour | keyof typeof fonts, string>;

/** Red, green and blue, from 0 to 255. */
export function channels(hex: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
}

/** `share` of `colour` on `base`. */
function mix(colour: number[], base: number[], share: number): number[] {
  return base.map((channel, index) => Math.round(channel + ((colour[index] ?? 0) - channel) * share));
}

/** As `0xRRGGBB`. */
export function heatColour(name: HeatColour, shade: Shade): number {
  return Number.parseInt(heat[name][shade].slice(1), 16);
}

export function paletteFor(shade: Shade): Palette {
  const plain = Object.entries({ ...colours, ...heat }).map(([name, colour]) => [name, colour[shade]]);
  const named = Object.fromEntries(plain);
  const mixed = Object.entries(mixtures).map(([name, { percent, of, on }]) => {
    const mixture = mix(channels(named[of]), channels(named[on]), percent / 100);
    return [name, `#${mixture.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`];
  });
  return { ...named, ...Object.fromEntries(mixed), font: fonts.font.families, mono: fonts.mono.families };
}
