// What the Embed dialog shows.

import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { copyButton } from "../element/copy-button.js";
import { button } from "../element/widgets.js";
import type { embed } from "../locales/en/embed.js";
import { lengthOf } from "../model/selectors.js";
import { PANELS, type Panel } from "../model/state.js";
import type { Site } from "../site/site.js";
import { type Choices, moveEnd, offeredFlags, offersRange } from "./choices.js";
import { SCRIPT } from "./snippets.js";

export interface Embedding {
  readonly site: Site;
  readonly words: typeof embed;
  readonly preview: HTMLElement;
  choices: Choices;
  /** `undefined` where the dungeon is too large. */
  snippets: Record<"element" | "frame", string | undefined>;
  downloadFailed: boolean;
  choose(change: Partial<Choices>): void;
  download(): void;
}

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function embedView(embedding: Embedding) {
  const { site, words } = embedding;
  const scriptNote = html`${words.element.note} <a href=${SCRIPT} download>${words.element.script}</a>`;
  return html`<div class="embed">
    <div class="embed-design">
      ${panelChoices(embedding)}${behaviourChoices(embedding)}
      <section class="embed-preview" aria-label=${words.preview}>${embedding.preview}</section>
    </div>
    <div class="embed-results">
      ${snippet(embedding, "element", scriptNote)}
      ${snippet(embedding, "frame", LOOPBACK.test(location.hostname) ? words.frame.local : words.frame.note)}
      <section>
        <h3>${words.offline.title}</h3>
        <p class="note">${words.offline.note}</p>
        ${button(words.offline.download, embedding.download)}
        ${embedding.downloadFailed ? html`<p class="refusal" role="alert">${words.offline.failed}</p>` : nothing}
      </section>
      <a class="note" href="licences.txt" target="_blank">${site.words.licences}</a>
    </div>
  </div>`;
}

function checkbox(label: string, checked: boolean, toggle: () => void) {
  return html`<label><input type="checkbox" .checked=${live(checked)} @change=${toggle}>${label}</label>`;
}

function panelChoices({ words, choices, choose }: Embedding) {
  const shown = (panel: Panel) => choices.panels.includes(panel);
  function toggle(toggled: Panel) {
    const panels = PANELS.filter((panel) => shown(panel) !== (panel === toggled));
    choose(panels.length > 0 ? { panels } : {});
  }
  return html`<fieldset>
    <legend>${words.panelsLegend}</legend>
    ${PANELS.map((panel) => checkbox(words.panels[panel], shown(panel), () => toggle(panel)))}
  </fieldset>`;
}

function behaviourChoices({ site: { store }, words, choices, choose }: Embedding) {
  const flags = offeredFlags(store).map((flag) =>
    checkbox(words.flags[flag], choices[flag], () => choose({ [flag]: !choices[flag] })),
  );
  const ends = (["first", "last"] as const).map((end) => {
    function move(event: Event) {
      const field = event.target as HTMLInputElement;
      const range = moveEnd(
        choices,
        end,
        field.value === "" ? choices[end] : field.valueAsNumber,
        lengthOf(store.state),
      );
      // Set here rather than by `live`, or a redraw would undo what is being typed into the other field.
      field.value = String(range[end]);
      choose(range);
    }
    return html`<label>${words[end]}<input type="number" min="0" max=${lengthOf(store.state)} .value=${String(choices[end])}
      @change=${move}></label>`;
  });
  return html`<fieldset>
    <legend>${words.behaviour}</legend>
    ${flags}${offersRange(store) ? html`<span class="embed-range">${ends}</span>` : nothing}
  </fieldset>`;
}

function snippet({ site, words, snippets }: Embedding, kind: "element" | "frame", note: unknown) {
  const { title, tooLarge } = words[kind];
  const text = snippets[kind];
  if (text === undefined) return html`<section><h3>${title}</h3><p class="note">${tooLarge}</p></section>`;
  const id = `embed-${kind}`;
  return html`<section aria-label=${title}>
    <div class="embed-heading"><h3>${title}</h3>${copyButton(
      site.t,
      () => text,
      () => document.getElementById(id),
    )}</div>
    <textarea id=${id} readonly rows="4" aria-label=${title} .value=${text}></textarea>
    <p class="note">${note}</p>
  </section>`;
}
