import { download } from "./download.js";
import { openFrame } from "./frame.js";
import type { Platform } from "./platform.js";

export const BROWSER: Platform = { download, openWorker: openFrame };
