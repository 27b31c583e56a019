// Choosing the dungeon and the method.

import { html, nothing } from "lit/html.js";
import type { Method } from "../../engine/internal.js";
import { openExample, redo, undo } from "../../model/editing.js";
import { GALLERY_NAMES, type GalleryName, galleryName } from "../../model/gallery.js";
import { turnTo } from "../../model/playback.js";
import { slowly } from "../../model/slowly.js";
import { methodProfiles } from "../../model/store.js";
import type { Scratch, View } from "../view.js";
import { button, option, select } from "../widgets.js";

export function methodPicker({ store, t }: View) {
  const usable = methodProfiles().filter(({ predictable }) => predictable || store.state.mode !== "predict");
  const groups = [...new Set(usable.map(({ family }) => family))].map((family) => {
    const members = usable.filter((profile) => profile.family === family);
    const options = members.map(({ method }) =>
      option(method, t.methods[method].name, method === store.profile.method),
    );
    return html`<optgroup label=${t.ui.families[family]}>${options}</optgroup>`;
  });
  return select(
    t.ui.code.method,
    groups,
    (method) => slowly(store, () => turnTo(store, { method: method as Method })),
    "method",
  );
}

export function dungeonTools(view: View) {
  const { store, t } = view;
  if (store.state.readonly) return nothing;
  const words = t.ui.toolbar;
  const { rows, cols } = store.scene;
  const current = rows * cols <= 16 ? galleryName(store.scene.write("link")) : undefined;
  const gallery = html`<option hidden disabled .selected=${!current}>${words.own}</option>
    ${GALLERY_NAMES.map((name) => option(name, t.ui.gallery[name], name === current))}`;
  const open = (dialog: Scratch["dialog"]) => () => view.jot({ dialog, complaint: null });
  return html`
    ${select(words.gallery, gallery, (name) => openExample(store, name as GalleryName), "gallery")}
    <button type="button" aria-label="${words.size}: ${rows} × ${cols}" @click=${open("size")}>${rows} × ${cols}</button>
    ${button(words.random, open("random"))}
    ${button(words.paste, open("paste"), { className: "transfer" })}${button(words.copy, open("copy"), { className: "transfer" })}
    <span class="pair-up">
      ${button(words.undo, () => slowly(store, () => undo(store)), { icon: "undo", disabled: !store.history.canUndo })}
      ${button(words.redo, () => slowly(store, () => redo(store)), { icon: "redo", disabled: !store.history.canRedo })}
    </span>`;
}
