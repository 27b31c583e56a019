import { guard } from "lit/directives/guard.js";
import { html } from "lit/html.js";
import type { Messages } from "../../locales/messages.js";
import type { Dungeon } from "../../model/dungeon.js";
import type { Format } from "../../wasm/internal.js";
import { copyButton } from "../copy-button.js";
import { saveFile } from "../files.js";
import type { View } from "../view.js";
import { button, option, select } from "../widgets.js";

/** A text field lays out every character, which takes seconds for a large dungeon. */
const PREVIEWED_ROOMS = 40_000;

export function copyDialog(view: View) {
  return copyFields(view.t, view.store.state.dungeon, view.ui.format, (format) => view.setUi({ format }));
}

/** The site's Share menu shows these too. */
export function copyFields(t: Messages, dungeon: Dungeon, format: Format, choose: (format: Format) => void) {
  const words = t.ui.copy;
  const names = {
    json: "JSON",
    python: "Python",
    java: "Java / C++",
    go: "Go",
    rust: "Rust",
    csv: "CSV",
    markdown: "Markdown",
    judge: words.judge,
  };
  const options = Object.entries(names).map(([name, label]) => option(name, label, name === format));
  const text = () => dungeon.write(format);
  const preview = () => (dungeon.rows * dungeon.cols > PREVIEWED_ROOMS ? words.noPreview : text());
  const extension = format === "json" || format === "csv" ? format : "txt";
  return html`
    <div class="fields">
      ${select(words.format, options, (name) => choose(name as Format))}
      ${copyButton(t, text, "dialog textarea", "primary")}
      ${button(words.save, () => saveFile(`dungeon.${extension}`, new Blob([text()])))}
    </div>
    <textarea readonly rows="8" wrap="off" aria-label=${words.title} .value=${guard([format, dungeon, t], preview)}></textarea>`;
}
