// npm start: set up, build and serve.

import { join } from "node:path";
import { root } from "./shell.js";

await import("./build.js");
const { serve } = await import("./server.js");
const { url } = await serve(join(root, "dist"), { port: Number(process.env.PORT ?? 8174) });
console.log(`\nDungeon DP is at ${url} (Ctrl+C stops it)`);
