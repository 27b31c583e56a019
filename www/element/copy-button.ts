import { html } from "lit/html.js";
import type { Messages } from "../locales/messages.js";
import { copyText } from "./files.js";

const CONFIRM_MS = 1800;

function confirm(button: Element, text: string): void {
  button.toggleAttribute("data-confirming", text !== "");
  button.lastElementChild?.replaceChildren(text);
}

/** Copies `text()`. Where there is no clipboard it selects what matches `selector` instead, and says so. */
export function copyButton(t: Messages, text: () => string, selector: string, className = "") {
  async function copy(event: Event) {
    const pressed = event.currentTarget as Element;
    const copied = await copyText(text());
    const shown = copied ? null : (pressed.getRootNode() as ParentNode).querySelector(selector);
    if (shown instanceof HTMLTextAreaElement || shown instanceof HTMLInputElement) shown.select();
    else if (shown) getSelection()?.selectAllChildren(shown);
    confirm(pressed, copied ? t.ui.code.copied : t.ui.code.copyByHand);
    setTimeout(() => confirm(pressed, ""), CONFIRM_MS);
  }
  return html`<button type="button" class="copy ${className}" @click=${copy}><span>${t.ui.code.copy}</span><span aria-live="polite"></span></button>`;
}
