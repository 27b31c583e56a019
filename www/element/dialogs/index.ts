import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import type { View } from "../view.js";
import { copyDialog } from "./copy.js";
import { dialogFrame } from "./frame.js";
import { pasteDialog } from "./paste.js";
import { randomDialog, sizeDialog } from "./shape.js";

const DIALOGS = { size: sizeDialog, random: randomDialog, paste: pasteDialog, copy: copyDialog };

export function dialog(view: View) {
  const { t, scratch } = view;
  if (!scratch.dialog) return nothing;
  const content = html`${DIALOGS[scratch.dialog](view)}<p class="complaint" role="alert">${scratch.complaint?.say(t)}</p>`;
  return keyed(
    scratch.dialog,
    dialogFrame(t, t.ui[scratch.dialog].title, content, () => view.jot({ dialog: null, complaint: null })),
  );
}
