// Dungeons that each teach one thing. The locales say what.

import { type FlatGrid, readLink } from "../wasm/internal.js";

const GALLERY = {
  classic: "-2,-3,3;-5,-10,1;10,30,-5",
  greedyTrap: "0,-2,4;1,-9,0;-8,-6,-1",
  forwardTrap: "1,-3,3;0,-2,0;-3,-3,-3",
  latePotion: "-1,-8,50;-2,-9,0;-1,-1,0",
  tie: "-1,-2,-3;-2,-6,2;-3,2,-1",
  corridor: "-3,5,-4,-2,6,-1",
  singleRoom: "-5",
};

export type GalleryName = keyof typeof GALLERY;

export const GALLERY_NAMES = Object.keys(GALLERY) as GalleryName[];

export function galleryDungeon(name: GalleryName): FlatGrid {
  return readLink(GALLERY[name]);
}

/** The gallery's name for a dungeon given in the link grammar, if it has one. */
export function galleryName(link: string): GalleryName | undefined {
  return GALLERY_NAMES.find((name) => GALLERY[name] === link);
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 100_000);
}
