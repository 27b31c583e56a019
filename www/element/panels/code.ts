// The method's program, with the current line lit, and what it has cost so far.

import { guard } from "lit/directives/guard.js";
import { html } from "lit/html.js";
import { CODE_LANGUAGES, type CodeLanguage, codeLanguagesOf, listing } from "../../model/listings.js";
import { chooseCodeLanguage } from "../../model/navigation.js";
import { methodOf } from "../../model/selectors.js";
import type { Code } from "../../screen/screen.js";
import { copyButton } from "../copy-button.js";
import type { View } from "../view.js";
import { classes, option, select } from "../widgets.js";

const KEYWORDS =
  /\b(class|def|function|func|fn|impl|pub|public|const|let|mut|for|while|in|if|else|return|from(?= \w+ import)|import)\b/;

function highlighted(text: string) {
  return text.split(KEYWORDS).map((part, index) => (index % 2 ? html`<b>${part}</b>` : part));
}

export function code(view: View, { method, cues, cost }: Code) {
  const { t, store } = view;
  const words = t.ui.code;
  const { time, memory } = methodOf(store.state);
  const { language, lines } = listing(store.state.listings, method);
  const options = codeLanguagesOf(method).map((name) =>
    option(name, CODE_LANGUAGES[name], name === language),
  );
  const listed = () => view.root.querySelector("pre");
  view.afterDraw(() => revealLitLine(listed(), `${method} ${language} ${cues}`));
  return html`
    <div class="toolbar">
      <b class="method">${t.methods[method].name}</b>
      ${select(words.language, options, (name) => chooseCodeLanguage(store, name as CodeLanguage))}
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
