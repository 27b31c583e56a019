// The playground's entry point.

import "../element/index.js";
import { languageOf } from "../locales/languages.js";
import { attachHost } from "../model/navigation.js";
import { Site } from "../site/site.js";
import { followAddress } from "./address.js";
import { page } from "./page.js";
import { readText } from "./reader.js";

const site = new Site(document.createElement("dungeon-dp"), page);
const { element, store } = site;
attachHost(store, { hasModeTabs: true, readText });

let before = store.state;
store.subscribe((change) => {
  const [{ mode, method }, now] = [before, store.state];
  before = now;
  // A link's range is about that link's trace, and the page has no control to lift it.
  const movedOn = change?.kind === "edit" || now.mode !== mode || now.method !== method;
  if (now.range && movedOn) element.range = null;
  if (now.mode !== mode && element.isConnected) site.draw();
});

/** An embedded element hears only its own keys. Here the whole page is its own. */
function forwardToElement(event: KeyboardEvent | ClipboardEvent | DragEvent): void {
  const cards = element.shadowRoot?.querySelector(".cards");
  const own = (event.target as Element).closest("dungeon-dp, dialog");
  const pressesButton = event instanceof KeyboardEvent && event.key === " " && event.target !== document.body;
  if (!cards || own || pressesButton || site.checking) return;
  const copy: Event = Reflect.construct(event.constructor, [event.type, event]);
  if (!cards.dispatchEvent(copy)) event.preventDefault();
}

for (const type of ["keydown", "paste", "dragover", "drop"] as const)
  document.addEventListener(type, forwardToElement);

const linkLanguage = new URLSearchParams(location.hash.slice(1)).get("lang");
await site.setLanguage(linkLanguage ? languageOf(linkLanguage) : site.language);
// Without WebAssembly the page is drawn all the same, and the element says what is missing.
element.ready.then(
  () => followAddress(site),
  () => site.draw(),
);
