// The modal frame that every dialog, the site's too, is shown in.

import { ref } from "lit/directives/ref.js";
import { html } from "lit/html.js";
import type { Messages } from "../../locales/messages.js";
import { button } from "../widgets.js";

function showWhenAttached(dialog: Element | undefined): void {
  queueMicrotask(() => {
    if (dialog instanceof HTMLDialogElement && dialog.isConnected && !dialog.open) dialog.showModal();
  });
}

/** The `returnValue` of a dialog that has done its job, as against one that was dismissed. */
export const DONE = "done";

/** Closing it natively, unlike removing it, gives the focus back to the button that opened it. */
export function closeDialog(within: ParentNode): void {
  within.querySelector("dialog")?.close(DONE);
}

export function dialogFrame(
  t: Messages,
  title: string,
  content: unknown,
  onClose: (event: Event) => void,
  className = "",
) {
  const close = (event: Event) => (event.target as Element).closest("dialog")?.close();
  const onBackdrop = (event: Event) => event.target === event.currentTarget && close(event);
  return html`<dialog class=${className} aria-label=${title} ${ref(showWhenAttached)} @close=${onClose} @pointerdown=${onBackdrop}>
    <div class="dialog-body">
      <h2>${title}</h2>${content}${button(t.ui.close, close, { icon: "close", className: "dismiss" })}
    </div>
  </dialog>`;
}
