// npm run build: the site in dist/ and the package in lib/.

import { setUp } from "./setup.js";
import { buildWasm } from "./wasm.js";

setUp();
buildWasm();
// Imported only now: it needs the packages that the set-up installs.
const { bundleLibrary, bundleSite } = await import("./bundle.js");
await bundleLibrary();
await bundleSite();
