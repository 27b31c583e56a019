import { html } from "lit/html.js";
import type { Messages } from "../locales/messages.js";
import { copyText } from "./files.js";

const CONFIRM_MS = 1800;

function confirm(button: Element, text: string): void {
  button.toggleAttribute("data-confirming", text !== "");
  button.lastElementChild?.replaceChildren(text);
}

/** Copies `text()`. Where there is no clipboard it selects `source()` instead, and says so. */
export function copyButton(t: Messages, text: () => string, source: () => Element | null, className = "") {
  async function copy(event: Event) {
    const pressed = event.currentTarget as Element;
    const copied = await copyText(text());
    const shown = copied ? null : source();
    if (shown instanceof HTMLTextAreaElement || shown instanceof HTMLInputElement) shown.select();
    else if (shown) getSelection()?.selectAllChildren(shown);
    confirm(pressed, copied ? t.ui.code.copied : t.ui.code.copyByHand);
    setTimeout(() => confirm(pressed, ""), CONFIRM_MS);
  }
  return html`<button type="button" class="copy ${className}" @click=${copy}><span>${t.ui.code.copy}</span><span aria-live="polite"></span></button>`;
}
