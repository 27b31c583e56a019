import { MESSAGES } from "../locales/messages.js";
import { DungeonError } from "../wasm/error.js";
import { nearestLocale } from "./host-page.js";

/** What stands in for <dungeon-dp> in a browser that cannot draw it. It fails as one without WebAssembly does. */
export function tooOldElement(): CustomElementConstructor {
  return class extends HTMLElement {
    readonly ready = Promise.reject(new DungeonError("no-wasm", MESSAGES.get("en").ui.tooOld));

    constructor() {
      super();
      this.ready.catch(() => {});
      this.attachShadow({ mode: "open" }).innerHTML = '<p part="notice" role="alert"></p><slot></slot>';
    }

    connectedCallback(): void {
      const notice = this.shadowRoot?.firstChild as Element;
      notice.textContent = MESSAGES.get(nearestLocale(this)).ui.tooOld;
      const detail = { code: "no-wasm", message: MESSAGES.get("en").ui.tooOld };
      this.dispatchEvent(new CustomEvent("dungeon-error", { detail, bubbles: true, composed: true }));
    }
  };
}
