// The part of gifenc that is used here. The package has no types of its own, and its main file is
// CommonJS, which would add the bundler's shims to every first visit. Its quantiser derives from code
// under the MPL, so it is not declared, and the bundler leaves it out.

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

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
