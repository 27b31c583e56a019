// Renaming and deleting in My dungeons. It loads on demand.

import { html } from "lit/html.js";
import { button } from "../../element/widgets.js";
import type { Site } from "../../site/site.js";
import type { SavedDungeon } from "../../storage/dungeon-records.js";
import type { MyDungeons } from "../../storage/my-dungeons.js";

const LONGEST_NAME = 60;

/** Nothing is deleted until the dialog or the page closes, so until then it can be taken back. */
export function manageDungeons(site: Site, myDungeons: MyDungeons): void {
  const words = site.words.saved;
  const deleted = new Set<string>();
  const ids = myDungeons.list.map(({ id }) => id);

  function row(saved: SavedDungeon) {
    const { id, name, number, rows, cols } = saved;
    const usualName = site.t.ui.toolbar.numbered(number);
    const toggle = () => {
      if (!deleted.delete(id)) deleted.add(id);
      draw();
    };
    const rename = (event: Event) => myDungeons.rename(id, (event.target as HTMLInputElement).value);
    return html`<li class="fields" aria-label=${name ?? usualName}>
      <input aria-label=${words.name} maxlength=${LONGEST_NAME} placeholder=${usualName} value=${name ?? ""} ?disabled=${deleted.has(id)} @input=${rename}>
      <span class="note">${rows} × ${cols}</span>
      ${button(deleted.has(id) ? words.restore : words.delete, toggle)}
    </li>`;
  }

  addEventListener("pagehide", onClose);
  function onClose() {
    removeEventListener("pagehide", onClose);
    for (const id of deleted) myDungeons.delete(id);
  }

  const content =
    () => html`<ul class="my-dungeons">${ids.flatMap((id) => myDungeons.find(id) ?? []).map(row)}</ul>
    <p class="note">${words.limits}</p>`;
  const draw = site.dialog(words.title, content, onClose);
}
