import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import type { View } from "../view.js";
import { copyDialog } from "./copy.js";
import { DONE, dialogFrame } from "./frame.js";
import { pasteDialog } from "./paste.js";
import { randomDialog, sizeDialog } from "./shape.js";

const DIALOGS = { size: sizeDialog, random: randomDialog, paste: pasteDialog, copy: copyDialog };

export function dialog(view: View) {
  const { t, ui } = view;
  if (!ui.dialog) return nothing;
  const refusal =
    typeof ui.refusal === "string" ? t.problems[ui.refusal] : ui.refusal && t.problems.problem(ui.refusal);
  const content = html`${DIALOGS[ui.dialog](view)}<p class="refusal" role="alert">${refusal}</p>`;
  function onClose({ target }: Event) {
    // Dismissing the dialog calls off the dungeon that it was making.
    if ((target as HTMLDialogElement).returnValue !== DONE) view.store.jobs.drop("dungeon");
    view.setUi({ dialog: null, refusal: null });
  }
  return keyed(ui.dialog, dialogFrame(t, t.ui[ui.dialog].title, content, onClose));
}
