// The method's program, with the current line lit, and what it has cost so far.

import { guard } from "lit/directives/guard.js";
import { html } from "lit/html.js";
import type { Cost } from "../../engine/internal.js";
import { CODE_LANGUAGES, type CodeLanguage, languagesOf, listing } from "../../model/listings.js";
import { shows, type View } from "../view.js";
import { classes, option, select } from "../widgets.js";
import { copyButton } from "./copy-button.js";
import { methodPicker } from "./toolbar.js";

const KEYWORDS =
  /\b(class|def|function|func|fn|impl|pub|public|const|let|mut|for|while|in|if|else|return|from(?= \w+ import)|import)\b/;

function highlighted(text: string) {
  return text.split(KEYWORDS).map((part, index) => (index % 2 ? html`<b>${part}</b>` : part));
}

export function code(view: View, cues: readonly string[], cost: Cost) {
  const { t, store } = view;
  const words = t.ui.code;
  const { method, time, memory } = store.profile;
  const languages = languagesOf(method);
  const language = languages.includes(view.scratch.codeLanguage) ? view.scratch.codeLanguage : "py";
  const lines = listing(method, language);
  const options = languages.map((name) => option(name, CODE_LANGUAGES[name], name === language));
  const listed = () => view.root.querySelector("pre");
  view.afterDraw(() => revealLitLine(listed(), `${method} ${language} ${cues}`));
  return html`
    <div class="toolbar">
      ${shows(view, "toolbar") ? methodPicker(view) : html`<b class="method">${t.methods[method].name}</b>`}
      ${select(words.language, options, (name) => view.jot({ codeLanguage: name as CodeLanguage }))}
      ${copyButton(t, () => `${lines.map(({ text }) => text).join("\n")}\n`, listed)}
    </div>
    <pre tabindex="0" role="group" aria-label=${words.title} translate="no">${lines.map(
      (line) =>
        html`<code class=${classes(line.cues.some((cue) => cues.includes(cue)) && "lit")}>${guard([line.text], () => highlighted(line.text))}\n</code>`,
    )}</pre>
    <p class="note cost">${words.complexity(time, memory)}<br>${words.cost(cost)}</p>`;
}

const revealed = new WeakMap<Element, string>();

/** Only when other lines light up: measuring forces a layout, and the reader may have scrolled. */
function revealLitLine(listed: HTMLElement | null, lit: string): void {
  if (!listed || revealed.get(listed) === lit) return;
  revealed.set(listed, lit);
  const line = listed.querySelector<HTMLElement>(".lit");
  if (!line) return;
  const lowest = line.offsetTop + 3 * line.offsetHeight - listed.clientHeight;
  listed.scrollTop = Math.min(Math.max(listed.scrollTop, lowest), line.offsetTop);
}
