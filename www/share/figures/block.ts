// The parts of a figure stand one above the other.

import { type Content, moved } from "./svg.js";

/** A drawing whose top left corner is the origin. */
export interface Block {
  height: number;
  drawing: Content;
}

/** For content that is drawn along `y = 0`. */
export function line(height: number, content: Content): Block {
  return { height, drawing: moved({ x: 3, y: height / 2 }, content) };
}

export function gap(height: number): Block {
  return { height, drawing: null };
}

export function stacked(blocks: readonly Block[]): Block {
  let height = 0;
  const drawing = blocks.map((block) => {
    height += block.height;
    return block.drawing && moved({ x: 0, y: height - block.height }, block.drawing);
  });
  return { height, drawing };
}
