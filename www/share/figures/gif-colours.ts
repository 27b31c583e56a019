// A GIF has few colours. A figure's are those of the palette, and blends of them at edges and in heat maps.
//
// gifenc's `quantize` is not used: it is a port of PnnQuant.js, which is under the MPL, and gifenc's MIT
// notice does not cover that. Nor is `applyPalette`, which gives all nearly equal colours the index of the
// first that it meets, so that a flat area would take the colour of its blurred edge.

import { nearestColorIndex, nearestColorIndexWithDistance } from "gifenc/dist/gifenc.esm.js";
import { channels, type Palette } from "../../screen/palette.js";

/** Red, green and blue. */
type Rgb = number[];

/** A blend this near to a colour in the table, as a squared distance, gains nothing from its own entry. */
const INDISTINCT = 3 * 4 ** 2;

function pixelsOf({ data }: ImageData): Uint32Array {
  return new Uint32Array(data.buffer);
}

function rgbOf(pixel: number): Rgb {
  return [...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)];
}

/** The palette's own colours exactly, then the blends that the samples use most. */
export function colourTable(palette: Palette, samples: readonly ImageData[], most: number): Rgb[] {
  const table = [...new Set(Object.values(palette))].filter((value) => value.startsWith("#")).map(channels);
  const counts = new Map<number, number>();
  for (const pixels of samples.map(pixelsOf)) {
    // A run counts once: a flat area needs no more than its edge does.
    for (const [at, pixel] of pixels.entries())
      if (pixel !== pixels[at - 1]) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  }
  for (const [pixel] of [...counts].sort(([, a], [, b]) => b - a)) {
    if (table.length === most) break;
    const blend = rgbOf(pixel);
    const [, distance] = nearestColorIndexWithDistance(table, blend);
    if (distance > INDISTINCT) table.push(blend);
  }
  return table;
}

/** Makes a function that gives each pixel of an image the index of its nearest colour. */
export function indexer(table: readonly Rgb[]): (image: ImageData) => Uint8Array {
  const known = new Map<number, number>();
  function indexOf(pixel: number): number {
    if (!known.has(pixel)) known.set(pixel, nearestColorIndex(table, rgbOf(pixel)));
    return known.get(pixel) as number;
  }
  return (image) => {
    const pixels = pixelsOf(image);
    const indices = new Uint8Array(pixels.length);
    for (let at = 0; at < pixels.length; at++) {
      const pixel = pixels[at] as number;
      indices[at] = at > 0 && pixel === pixels[at - 1] ? (indices[at - 1] as number) : indexOf(pixel);
    }
    return indices;
  };
}
