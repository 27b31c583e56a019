// A range of steps as an animated GIF.

import { applyPalette, GIFEncoder, quantize } from "gifenc/dist/gifenc.esm.js";
import type { State } from "../model/state.js";
import { rasterise } from "./canvas.js";
import { allowanceFor, paintFigure } from "./figure.js";
import { type Picture, pictureOf } from "./pictures.js";
import type { FigureStyle } from "./style.js";

export const MOST_FRAMES = 200;
const ZOOM = 1.5;
/** The last frame stays this much longer, so that one can tell where the loop ends. */
const HOLD_MS = 3000;
/** One of a GIF's 256 colours stands for "as in the frame before", which keeps the file small. */
const UNCHANGED = 255;
const KEEP_PREVIOUS_FRAME = 1;

export interface FrameRange {
  first: number;
  last: number;
  /** Steps from one frame to the next. */
  stride: number;
  /** For each frame. */
  seconds: number;
}

export function frameCount({ first, last, stride }: FrameRange): number {
  return Math.ceil((last - first) / stride) + 1;
}

/** The smallest stride that keeps the range within the limit. */
export function leastStride({ first, last }: Pick<FrameRange, "first" | "last">): number {
  return Math.max(1, Math.ceil((last - first) / (MOST_FRAMES - 1)));
}

/** Lets the page draw and hear input. Unlike a timer, a message is not slowed in a background tab. */
async function yieldToPage(signal: AbortSignal): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  signal.throwIfAborted();
}

/** `onFrame` is told how many frames are done. It rejects when `signal` aborts. */
export async function gif(
  state: State,
  style: FigureStyle,
  range: FrameRange,
  signal: AbortSignal,
  onFrame: (done: number) => void,
) {
  const pictures: Picture[] = [];
  while (pictures.length < frameCount(range)) {
    pictures.push(
      pictureOf(state, style.t, Math.min(range.first + pictures.length * range.stride, range.last)),
    );
    await yieldToPage(signal);
  }
  const allowance = allowanceFor(style, pictures);
  async function rasterised(picture: Picture): Promise<ImageData> {
    const context = await rasterise(paintFigure(style, picture, allowance), ZOOM);
    await yieldToPage(signal);
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  }

  const colours = await coloursOf(pictures, rasterised);
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, index) => colours[index] ?? [0, 0, 0]);
  const encoder = GIFEncoder();
  let previous: Uint8Array | undefined;
  for (const [index, picture] of pictures.entries()) {
    const { data, width, height } = await rasterised(picture);
    const pixels = applyPalette(data, colours);
    encoder.writeFrame(previous ? changes(previous, pixels) : pixels, width, height, {
      palette: previous ? undefined : palette,
      delay: range.seconds * 1000 + (picture === pictures.at(-1) ? HOLD_MS : 0),
      transparent: !!previous,
      transparentIndex: UNCHANGED,
      dispose: KEEP_PREVIOUS_FRAME,
    });
    previous = pixels;
    onFrame(index + 1);
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}

/** One set of colours, from frames across the range: a set for each frame would flicker. */
async function coloursOf(
  pictures: Picture[],
  rasterised: (picture: Picture) => Promise<ImageData>,
): Promise<number[][]> {
  const shares = [0, 0.2, 0.4, 0.6, 0.8, 1];
  const samples = new Set(
    shares.map((share) => pictures[Math.round(share * (pictures.length - 1))] as Picture),
  );
  const images: ImageData["data"][] = [];
  for (const picture of samples) images.push((await rasterised(picture)).data);
  return quantize(new Uint8ClampedArray(await new Blob(images).arrayBuffer()), UNCHANGED);
}

/** Overwrites `before` with what differs in `after`. */
function changes(before: Uint8Array, after: Uint8Array): Uint8Array {
  for (let at = 0; at < after.length; at++) {
    before[at] = before[at] === after[at] ? UNCHANGED : (after[at] as number);
  }
  return before;
}
