// Where the reader is. The package and the embedded script have it in their core. The site's bundle
// takes site/reader-module.ts in place of this file.

import { checkMemory, parse } from "./built/core/bindings.js";
import { core } from "./core.js";

export const reader = {
  isLoaded: () => core.loaded,
  load: () => core.load(),
  bindings: () => ({ checkMemory, parse }),
};
