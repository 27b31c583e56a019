// Renaming and deleting the student's own dungeons. It loads on demand.

import { html } from "lit/html.js";
import { button } from "../../element/widgets.js";
import { leaveEntry } from "../../model/editing.js";
import type { Site } from "../../site/site.js";
import type { Library } from "../../storage/library.js";
import type { SavedEntry } from "../../storage/records.js";

const LONGEST_NAME = 60;

/** Nothing is deleted until the dialog closes, so until then it can be taken back. */
export function manageDungeons(site: Site, library: Library): void {
  const words = site.words.keeping;
  const deleted = new Set<string>();
  const ids = library.entries.map(({ id }) => id);

  function row(entry: SavedEntry) {
    const { id, name, number, rows, cols } = entry;
    const usualName = site.t.ui.toolbar.numbered(number);
    const toggle = () => {
      if (!deleted.delete(id)) deleted.add(id);
      draw();
    };
    const rename = (event: Event) =>
      library.rename(library.find(id) ?? entry, (event.target as HTMLInputElement).value);
    return html`<li class="fields" aria-label=${name ?? usualName}>
      <input aria-label=${words.name} maxlength=${LONGEST_NAME} placeholder=${usualName} value=${name ?? ""} ?disabled=${deleted.has(id)} @input=${rename}>
      <span class="note">${rows} × ${cols}</span>
      ${button(deleted.has(id) ? words.restore : words.delete, toggle)}
    </li>`;
  }

  function onClose() {
    for (const entry of library.entries.filter(({ id }) => deleted.has(id))) {
      if (entry.id === site.store.state.entry) leaveEntry(site.store);
      library.delete(entry);
    }
  }

  const content =
    () => html`<ul class="own-dungeons">${ids.flatMap((id) => library.find(id) ?? []).map(row)}</ul>
    <p class="note">${words.limits}</p>`;
  const draw = site.dialog(words.title, content, onClose);
}
