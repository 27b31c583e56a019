// The part of gifenc that is used here. The package has no types of its own, and its main file is
// CommonJS, which would add the bundler's shims to every first visit. The bundler leaves out the rest.

declare module "gifenc/dist/gifenc.esm.js" {
  type Colours = number[][];

  interface FrameOptions {
    palette?: Colours | undefined;
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function nearestColorIndex(colours: readonly number[][], colour: number[]): number;

  /** The distance is squared. */
  export function nearestColorIndexWithDistance(
    colours: readonly number[][],
    colour: number[],
  ): [index: number, distance: number];

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
