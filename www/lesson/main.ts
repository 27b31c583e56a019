// The lesson's script. It runs before the page is drawn, so that the theme never flashes.

import { recall } from "../site/storage.js";
import { enliven } from "./live-prose.js";

document.documentElement.dataset.theme = recall<{ theme: string }>("preferences").theme ?? "auto";

addEventListener("DOMContentLoaded", () => {
  for (const section of document.querySelectorAll("section")) enliven(section);
});
