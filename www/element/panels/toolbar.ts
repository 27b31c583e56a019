// Choosing the dungeon and the method.

import { live } from "lit/directives/live.js";
import { html, noChange, nothing } from "lit/html.js";
import { openExample, redo, undo } from "../../model/editing.js";
import { GALLERY_NAMES, type GalleryName, galleryName } from "../../model/gallery.js";
import { switchTo } from "../../model/navigation.js";
import { methodOf, usableMethods } from "../../model/selectors.js";
import type { Family, Method } from "../../wasm/internal.js";
import { openPasteDialog } from "../import.js";
import type { UiState, View } from "../view.js";
import { button, classes, option, select } from "../widgets.js";

const FAMILIES: Family[] = ["main", "wrong", "table-variants", "other-variants"];
const MANAGE = "manage";

/** `undefined` if it would be empty. */
export function toolbar(view: View) {
  const { readonly, mode } = view.store.state;
  if (readonly && mode === "walk") return undefined;
  return html`<div class=${classes("toolbar", !readonly && "editable")} part="toolbar">${readonly ? nothing : dungeonTools(view)}${mode === "walk" ? nothing : methodPicker(view)}</div>`;
}

function methodPicker({ store, t }: View) {
  const usable = usableMethods(store.state);
  const groups = FAMILIES.filter((family) => usable.some((info) => info.family === family)).map((family) => {
    const options = usable
      .filter((info) => info.family === family)
      .map(({ method }) => option(method, t.methods[method].name, method === methodOf(store.state).method));
    return html`<optgroup label=${t.ui.families[family]}>${options}</optgroup>`;
  });
  const choose = (method: string) => switchTo(store, { method: method as Method });
  // While a method is being got ready, the menu goes on naming it.
  return select(t.ui.code.method, store.jobs.has("view") ? noChange : groups, choose, "method");
}

/** The examples, and on the site the student's own dungeons. */
function dungeonPicker(view: View) {
  const { store, t } = view;
  const words = t.ui.toolbar;
  const { dungeon, savedId, host } = store.state;
  const saved = host.myDungeons?.list ?? [];
  const own = saved.find(({ id }) => id === savedId);
  const example = !own && dungeon.rows * dungeon.cols <= 16 ? galleryName(dungeon.write("link")) : undefined;
  const examples = GALLERY_NAMES.map((name) => option(name, t.ui.gallery[name], name === example));
  const mine = saved.map(({ id, name, number }) =>
    option(id, name ?? words.numbered(number), id === savedId),
  );
  const options = html`<option hidden disabled .selected=${live(!own && !example)}>${host.isSite ? words.visit : words.own}</option>
    ${saved.length > 0 ? html`<optgroup label=${words.mine}>${mine}${option(MANAGE, words.manage, false)}</optgroup>` : nothing}
    <optgroup label=${words.examples}>${examples}</optgroup>`;
  function choose(value: string) {
    if (value === MANAGE) host.myDungeons?.manage();
    else if (saved.some(({ id }) => id === value)) host.myDungeons?.open(value);
    else openExample(store, value as GalleryName);
    // The menu goes back to naming the dungeon on screen.
    view.setUi({});
  }
  return html`<select class="gallery" aria-label=${words.gallery} @keydown=${skipManage}
    @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}>${options}</select>`;
}

/** In a closed menu, an arrow or a letter chooses at once. It must pass over the entry that opens a dialog. */
function skipManage({ currentTarget, key, altKey }: KeyboardEvent): void {
  const manage = (currentTarget as Element).querySelector<HTMLOptionElement>(`[value=${MANAGE}]`);
  const opensMenu = altKey || [" ", "Enter", "F4"].includes(key);
  if (!manage || opensMenu) return;
  manage.disabled = true;
  setTimeout(() => manage.removeAttribute("disabled"));
}

function dungeonTools(view: View) {
  const { store, t } = view;
  const words = t.ui.toolbar;
  const { dungeon } = store.state;
  const { rows, cols } = dungeon;
  const open = (dialog: UiState["dialog"]) => () => view.setUi({ dialog, refusal: null });
  return html`
    ${dungeonPicker(view)}
    <button type="button" aria-label="${words.size}: ${rows} × ${cols}" @click=${open("size")}>${rows} × ${cols}</button>
    ${button(words.random, open("random"))}
    ${button(words.paste, () => openPasteDialog(view), { className: "transfer" })}
    ${store.state.host.isSite ? nothing : button(words.copy, open("copy"), { className: "transfer" })}
    <span class="pair-up">
      ${button(words.undo, () => undo(store), { icon: "undo", repeats: true, disabled: !store.history.canUndo })}
      ${button(words.redo, () => redo(store), { icon: "redo", repeats: true, disabled: !store.history.canRedo })}
    </span>`;
}
