// Choosing the dungeon and the method.

import { html, nothing } from "lit/html.js";
import type { Method } from "../../engine/internal.js";
import { openExample, redo, undo } from "../../model/editing.js";
import { GALLERY_NAMES, type GalleryName, galleryName } from "../../model/gallery.js";
import { switchTo } from "../../model/navigation.js";
import { withProgressIfLarge } from "../../model/progress.js";
import { methodOf, usableMethods } from "../../model/selectors.js";
import type { UiState, View } from "../view.js";
import { button, option, select } from "../widgets.js";

/** `undefined` if it would be empty. */
export function toolbar(view: View) {
  const { readonly, mode } = view.store.state;
  if (readonly && mode === "walk") return undefined;
  return html`<div class="toolbar" part="toolbar">${readonly ? nothing : dungeonTools(view)}${mode === "walk" ? nothing : methodPicker(view)}</div>`;
}

function methodPicker({ store, t }: View) {
  const usable = usableMethods(store.state);
  const groups = [...new Set(usable.map(({ family }) => family))].map((family) => {
    const options = usable
      .filter((info) => info.family === family)
      .map(({ method }) => option(method, t.methods[method].name, method === methodOf(store.state).method));
    return html`<optgroup label=${t.ui.families[family]}>${options}</optgroup>`;
  });
  const choose = (method: string) =>
    withProgressIfLarge(store, () => switchTo(store, { method: method as Method }));
  return select(t.ui.code.method, groups, choose, "method");
}

function dungeonTools(view: View) {
  const { store, t } = view;
  const words = t.ui.toolbar;
  const { dungeon } = store.state;
  const { rows, cols } = dungeon;
  const current = rows * cols <= 16 ? galleryName(dungeon.write("link")) : undefined;
  const gallery = html`<option hidden disabled .selected=${!current}>${words.own}</option>
    ${GALLERY_NAMES.map((name) => option(name, t.ui.gallery[name], name === current))}`;
  const open = (dialog: UiState["dialog"]) => () => view.setUi({ dialog, refusal: null });
  return html`
    ${select(words.gallery, gallery, (name) => openExample(store, name as GalleryName), "gallery")}
    <button type="button" aria-label="${words.size}: ${rows} × ${cols}" @click=${open("size")}>${rows} × ${cols}</button>
    ${button(words.random, open("random"))}
    ${button(words.paste, open("paste"), { className: "transfer" })}${button(words.copy, open("copy"), { className: "transfer" })}
    <span class="pair-up">
      ${button(words.undo, () => withProgressIfLarge(store, () => undo(store)), { icon: "undo", disabled: !store.history.canUndo })}
      ${button(words.redo, () => withProgressIfLarge(store, () => redo(store)), { icon: "redo", disabled: !store.history.canRedo })}
    </span>`;
}
