// A whole page that needs no other file.

import { allMethods, methodOf, shows } from "../../model/selectors.js";
import { MODES, type State } from "../../model/state.js";
import type { Site } from "../../site/site.js";
import { type Embedded, elementTag, SCRIPT } from "./snippets.js";

export async function fetchScript(): Promise<string> {
  const response = await fetch(SCRIPT);
  // A host may answer for a missing file with a page of its own.
  const text = response.ok ? await response.text() : "<";
  if (/^\s*</.test(text)) throw new Error(`${SCRIPT} was not served: ${response.status}`);
  return text;
}

/** The author's choices are for one mode. The others show every panel, so that none is left empty. */
const PAGE_SCRIPT = `
  const playground = document.querySelector("dungeon-dp");
  const [modes, methods] = document.querySelectorAll("select");
  const own = playground.getAttribute("mode") ?? "watch";
  const chosen = ["panels", "range", "step"].map((name) => [name, playground.getAttribute(name)]);
  modes.onchange = () => {
    playground.mode = modes.value;
    for (const [name, text] of chosen) playground[name] = modes.value === own ? text : null;
    if (methods) Object.assign(methods, { hidden: modes.value !== own, value: playground.method });
  };
  if (methods) methods.onchange = () => (playground.method = methods.value);
  playground.ready.then(() => playground.shadowRoot.querySelector(".controls :is(input, .primary)")?.focus({ preventScroll: true }));
`;

function menu(label: string, options: [value: string, text: string][], selected: string): string {
  const written = options.map(
    ([value, text]) => `<option value="${value}"${value === selected ? " selected" : ""}>${text}</option>`,
  );
  return `<select aria-label="${label}" autocomplete="off">${written.join("")}</select>`;
}

export function singleFile(
  { t, words }: Pick<Site, "t" | "words">,
  state: State,
  embedded: Embedded,
  script: string,
): string {
  const { lang, theme = "light dark" } = embedded.settings;
  const modes = menu(
    words.navigation,
    MODES.map((mode) => [mode, words.tabs[mode]]),
    state.mode,
  );
  // There is nothing to compare without a choice of method.
  const needsPicker = state.mode === "compare" && !shows(state, "toolbar");
  const methods = menu(
    t.ui.code.method,
    allMethods().map(({ method }) => [method, t.methods[method].name]),
    methodOf(state).method,
  );
  // Within a page, a script's own text must not look like a script tag.
  const inlined = script.replace(/<(?=\/?script)/gi, "\\x3C");
  return `<!doctype html>
<html lang="${lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${words.title}</title>
<style>
  html { color-scheme: ${theme}; font: 17px / 1.45 system-ui, sans-serif }
  body { margin: 4px 8px }
  main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; max-width: 1400px; margin: auto; --dungeon-dp-board-height: max(120px, 100vh - 320px) }
  p { margin: 0 }
  select { max-width: 100%; font: inherit }
  /* Zoomed in on a projector, the boards and their controls come first. */
  @media (max-height: 499px) { p { order: 1 } }
</style>
<main>
  <p>${words.rules} <b>${words.question}</b> ${modes} ${needsPicker ? methods : ""}</p>
  ${elementTag(embedded)}
</main>
<script>
${inlined}</script>
<script>${PAGE_SCRIPT}</script>
</html>
`;
}
