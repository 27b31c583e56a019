import type { Size } from "../../screen/layout.js";
import { svgAddress } from "./svg.js";

export function blankCanvas({ width, height }: Size): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** Draws an SVG with `zoom` pixels for each of its own. */
export async function rasterise(svg: string, zoom: number): Promise<CanvasRenderingContext2D> {
  const image = new Image();
  image.src = svgAddress(svg);
  await image.decode();
  const size = { width: Math.round(image.width * zoom), height: Math.round(image.height * zoom) };
  const context = blankCanvas(size);
  context.drawImage(image, 0, 0, size.width, size.height);
  return context;
}

export async function png(svg: string, zoom: number): Promise<Blob> {
  const { canvas } = await rasterise(svg, zoom);
  return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject())));
}
