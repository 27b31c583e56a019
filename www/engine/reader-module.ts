// Where the reader is. The package and the embedded script have it in their core. The site's bundle
// takes site/reader-module.ts in place of this file.

import { core } from "./core.js";
import { checkMemory, parse } from "./wasm/core/bindings.js";

export const reader = {
  isLoaded: () => core.loaded,
  load: () => core.load(),
  bindings: () => ({ checkMemory, parse }),
};
