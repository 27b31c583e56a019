// Runs before the playground, also in browsers that cannot run that, and says why if it does not come.

import { isSupported } from "../../element/support.js";
import { firstLocale } from "../../storage/preferences.js";

const page = document.documentElement;
page.lang = firstLocale();

if (!isSupported()) page.setAttribute("data-start", "old");
else if (location.protocol === "file:") page.setAttribute("data-start", "file");

function fail(): void {
  if (page.getAttribute("data-start") === "loading") page.setAttribute("data-start", "failed");
}

// A script that cannot be fetched tells only its own element, hence the capture.
addEventListener("error", fail, true);
addEventListener("unhandledrejection", fail);

// DOMContentLoaded would wait for the playground's script.
document.addEventListener("readystatechange", onParsed, { once: true });

function onParsed(): void {
  for (const section of Array.from(document.querySelectorAll<HTMLElement>(".before-start section")))
    section.hidden = section.lang !== page.lang;
  // A link to the page itself would drop the dungeon in the address.
  for (const link of Array.from(document.querySelectorAll(".retry")))
    link.addEventListener("click", (event) => {
      event.preventDefault();
      location.reload();
    });
}
