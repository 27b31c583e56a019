// The modal frame that every dialog, the site's too, is shown in.

import { ref } from "lit/directives/ref.js";
import { html } from "lit/html.js";
import type { Messages } from "../../locales/messages.js";
import { button, isSecondClick } from "../widgets.js";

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

/** Closes the open dialog as Escape would, and resolves when its owner has heard of that. */
export async function dismissDialog(within: ParentNode): Promise<void> {
  const dialog = within.querySelector<HTMLDialogElement>("dialog[open]");
  if (!dialog) return;
  dialog.close();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
}

export function dialogFrame(
  t: Messages,
  title: string,
  content: unknown,
  onClose: (event: Event) => void,
  className = "",
) {
  const close = (event: Event) => (event.target as Element).closest("dialog")?.close();
  const onBackdrop = (event: MouseEvent) =>
    event.target === event.currentTarget && !isSecondClick(event) && close(event);
  return html`<dialog class=${className} aria-label=${title} ${ref(showWhenAttached)} @close=${onClose} @mousedown=${onBackdrop}>
    <div class="dialog-body">
      <h2>${title}</h2>${content}${button(t.ui.close, close, { icon: "close", className: "dismiss" })}
    </div>
  </dialog>`;
}
