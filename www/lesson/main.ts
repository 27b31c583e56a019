// The lesson's script. It runs before the page is drawn, so that the theme never flashes.

import { recall } from "../site/storage.js";
import { followEdits } from "./live-prose.js";

document.documentElement.dataset.theme = recall<{ theme: string }>("preferences").theme ?? "auto";

addEventListener("DOMContentLoaded", () => {
  for (const section of document.querySelectorAll("section")) followEdits(section);
});
