// The HTML that an author takes away: the element, an iframe, or a whole page.

import { MODES } from "../model/state.js";
import type { Store } from "../model/store.js";
import { applySettings } from "../site/apply-link.js";
import { dungeonFields, type SettingTexts, writeLink } from "../site/link.js";
import type { Site } from "../site/site.js";

export const SCRIPT = "dungeon-dp.js";

/** A text field lays out every character, which takes seconds for a larger dungeon. */
const MOST_ROOMS_IN_SNIPPET = 40_000;
/** A usual column of prose, in pixels. */
const FRAME_WIDTH = 720;
/** The reader's fonts may need a little more height than the author's. */
const FRAME_SLACK = 12;

/** No setting or dungeon holds a character that would need escaping. */
function tag({ state }: Store, settings: SettingTexts): string {
  const dungeon = state.dungeon.write("json").replace(/\s/g, "");
  const attributes = Object.entries({ dungeon, ...settings }).map(([name, text]) =>
    text === "" ? name : `${name}="${text}"`,
  );
  return `<dungeon-dp ${attributes.join(" ")}></dungeon-dp>`;
}

/** `undefined` if the dungeon is too large to show as text. */
export function elementSnippet(store: Store, settings: SettingTexts): string | undefined {
  if (store.state.dungeon.rows * store.state.dungeon.cols > MOST_ROOMS_IN_SNIPPET) return undefined;
  return `<script src="${SCRIPT}"></script>\n${tag(store, settings)}`;
}

/** `undefined` if the dungeon is too large for a link. */
export async function frameSnippet(
  site: Site,
  store: Store,
  settings: SettingTexts,
): Promise<string | undefined> {
  const dungeon = await dungeonFields(store.state.dungeon);
  if (dungeon === undefined) return undefined;
  const link = new URL(
    `embed.html${writeLink(dungeon, { ...settings, lang: site.language })}`,
    location.href,
  );
  const height = (await tallest(store, settings)) + FRAME_SLACK;
  return `<iframe src="${link.href.replaceAll("&", "&amp;")}" title="${site.t.ui.name}" width="${FRAME_WIDTH}" height="${height}" style="max-width: 100%; border: 0" allow="clipboard-write" loading="lazy"></iframe>`;
}

/** The element's height in the frame, at its first step or its last, measured out of sight. */
async function tallest({ state }: Store, settings: SettingTexts): Promise<number> {
  const heights = ["0", "end"].map(async (step) => {
    const probe = document.createElement("dungeon-dp");
    probe.style.cssText = `position: fixed; top: 0; right: 0; width: ${FRAME_WIDTH}px; visibility: hidden`;
    probe.dungeon = state.dungeon.grid();
    applySettings(probe, { ...settings, step });
    await document.body.appendChild(probe).ready;
    const height = probe.offsetHeight;
    probe.remove();
    return height;
  });
  return Math.max(...(await Promise.all(heights)));
}

/** A page that needs no other file. It rejects if the script cannot be fetched. */
export async function offlinePage(site: Site, store: Store, settings: SettingTexts): Promise<string> {
  const element = tag(store, settings);
  const response = await fetch(SCRIPT);
  if (!response.ok) throw new Error(`${SCRIPT}: ${response.status}`);
  // Within a page, a script's own text must not look like a script tag.
  const script = (await response.text()).replace(/<(?=\/?script)/gi, "\\x3C");
  const { title, rules, question, navigation, tabs } = site.words;
  const modes = MODES.map(
    (mode) => `<option value="${mode}"${mode === store.state.mode ? " selected" : ""}>${tabs[mode]}</option>`,
  );
  return `<!doctype html>
<html lang="${site.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>
  html { color-scheme: light dark; font: 17px / 1.45 system-ui, sans-serif }
  body { margin: 4px 8px }
  main { display: grid; gap: 8px; max-width: 1400px; margin: auto; --dungeon-dp-board-height: max(120px, 100vh - 320px) }
  p { margin: 0 }
  select { font: inherit }
  /* Zoomed in on a projector, the boards and their controls come first. */
  @media (height < 500px) { p { order: 1 } }
</style>
<main>
  <p>${rules} <b>${question}</b>
    <select aria-label="${navigation}" onchange="Object.assign(playground, { step: 0, mode: this.value })">${modes.join("")}</select></p>
  ${element}
</main>
<script>
${script}</script>
<script>
  const playground = document.querySelector("dungeon-dp");
  playground.ready.then(() => playground.shadowRoot.querySelector(".controls :is(input, .primary)")?.focus({ preventScroll: true }));
</script>
</html>
`;
}
