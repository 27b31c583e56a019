// A frame cannot size itself, so the element is measured out of sight.

import { applySettings } from "../../site/apply-link.js";
import type { Embedded } from "./snippets.js";

/** In pixels, a usual column of prose, and the same on a phone. */
export const FRAME_WIDTHS = { wide: 720, narrow: 340 };
/** The reader's fonts may need a little more height than the author's. */
const SLACK = 12;

export type FrameHeights = typeof FRAME_WIDTHS;

export async function measureHeights({ dungeon, settings }: Embedded): Promise<FrameHeights> {
  const grid = dungeon.liveGrid();
  async function heightAt(width: number, step: string): Promise<number> {
    const probe = document.createElement("dungeon-dp");
    probe.style.cssText = `position: fixed; top: 0; right: 0; width: ${width}px; visibility: hidden`;
    probe.dungeon = grid;
    applySettings(probe, { ...settings, step });
    await document.body.appendChild(probe).ready;
    const height = probe.offsetHeight;
    probe.remove();
    return height;
  }
  const tallest = async (width: number) =>
    Math.max(await heightAt(width, "0"), await heightAt(width, "end")) + SLACK;
  return { wide: await tallest(FRAME_WIDTHS.wide), narrow: await tallest(FRAME_WIDTHS.narrow) };
}
