import type { Site } from "../../site/site.js";

/** An embedded element hears only its own keys, pastes and drops. Here the whole page is its own. */
export function forwardEvents(site: Site): void {
  function forward(event: KeyboardEvent | ClipboardEvent | DragEvent): void {
    const cards = site.element.shadowRoot?.querySelector(".cards");
    const handled = (event.target as Element).closest("dungeon-dp, dialog, .menu .entries");
    const pressesButton =
      event instanceof KeyboardEvent && event.key === " " && event.target !== document.body;
    if (!cards || handled || pressesButton || site.debugging) return;
    const copy: Event = Reflect.construct(event.constructor, [event.type, event]);
    if (!cards.dispatchEvent(copy)) event.preventDefault();
  }
  for (const type of ["keydown", "paste", "dragover", "drop"] as const)
    document.addEventListener(type, forward);
}
