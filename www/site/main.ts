// The playground's entry point.

import "../element/index.js";
import { keep } from "./keeping.js";
import { page } from "./page.js";
import { readHugeTextsInWorker } from "./reader.js";
import { Site } from "./site.js";

const site = new Site(document.createElement("dungeon-dp"), page);
const { element, store } = site;
store.hasModeTabs = true;
readHugeTextsInWorker(store);

let before = store.state;
store.subscribe((happening) => {
  const [{ mode, method }, now] = [before, store.state];
  before = now;
  // A link's range is about that link's trace, and the page has no control to lift it.
  const movedOn = happening?.kind === "edit" || now.mode !== mode || now.method !== method;
  if (now.range && movedOn) element.range = null;
  if (now.mode !== mode && element.isConnected) site.draw();
});

/** An embedded element hears only its own keys. Here the whole page is its own. */
function handOver(event: KeyboardEvent | ClipboardEvent | DragEvent): void {
  const cards = element.shadowRoot?.querySelector(".cards");
  const own = (event.target as Element).closest("dungeon-dp, dialog");
  const pressesButton = event instanceof KeyboardEvent && event.key === " " && event.target !== document.body;
  if (!cards || own || pressesButton || site.checking) return;
  const copy: Event = Reflect.construct(event.constructor, [event.type, event]);
  if (!cards.dispatchEvent(copy)) event.preventDefault();
}

for (const type of ["keydown", "paste", "dragover", "drop"] as const)
  document.addEventListener(type, handOver);

// Without WebAssembly the page is drawn all the same, and the element says what is missing.
element.ready.then(
  () => keep(site),
  () => site.draw(),
);
