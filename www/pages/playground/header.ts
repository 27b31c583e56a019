import { html, nothing, svg } from "lit/html.js";
import { artwork, picture } from "../../element/icons.js";
import { LOCALE_CODES, LOCALES } from "../../locales/locales.js";
import { MODES } from "../../model/state.js";
import type { Site } from "../../site/site.js";
import { shareMenu } from "./share-menu.js";
import { openMode } from "./tabs.js";

const HALF_MOON = svg`<circle cx="12" cy="12" r="8.5"/><path fill="currentColor" d="M12 3.5a8.5 8.5 0 0 1 0 17Z"/>`;

export function header(site: Site) {
  const { words, store } = site;
  const current = site.debugging ? "debug" : store.state.mode;
  // Without WebAssembly there is no dungeon to work on, and the element says why.
  const disabled = site.element.minHealth === undefined;
  const tab = (name: keyof typeof words.tabs, open: () => void) =>
    html`<button type="button" aria-current=${name === current ? "page" : nothing} title=${words.purposes[name]} ?disabled=${disabled} @click=${open}>${words.tabs[name]}</button>`;
  const next = LOCALE_CODES[LOCALE_CODES.indexOf(site.locale) + 1] ?? LOCALE_CODES[0];
  const theme = site.shade === "dark" ? "light" : "dark";
  return html`<header>
    <h1>${artwork("knight")}<span>Dungeon DP</span></h1>
    <nav aria-label=${words.navigation}>
      <a href=${words.lessonPage}>${words.lesson}</a>
      ${MODES.map((mode) => tab(mode, () => openMode(site, mode)))}${tab("debug", () => site.showDebug(true))}
    </nav>
    <div class="actions">
      ${shareMenu(site, disabled)}
      <button type="button" lang=${next} @click=${() => site.prefer({ language: next })}>${LOCALES[next].name}</button>
      <button type="button" class="square" aria-label=${words.theme[theme]} title=${words.theme[theme]}
        @click=${() => site.prefer({ theme })}>${picture(HALF_MOON, "icon")}</button>
    </div>
  </header>`;
}
