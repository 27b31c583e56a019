import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import type { FlatGrid } from "../../wasm/internal.js";
import { importFile, importText, useReading } from "../import.js";
import type { View } from "../view.js";
import { button, isCtrlEnter } from "../widgets.js";

/** A text field lays out every character and line, so a longer text is held aside instead. */
const LONGEST_SHOWN = 300_000;
const MOST_LINES_SHOWN = 5000;
const PREVIEW = { rows: 5, cols: 7 };

function isLong(text: string): boolean {
  return text.length > LONGEST_SHOWN || text.split("\n", MOST_LINES_SHOWN).length === MOST_LINES_SHOWN;
}

export function pasteDialog(view: View) {
  const { t, root } = view;
  const words = t.ui.paste;
  const { text, reading } = view.ui.pasted;
  const held = isLong(text);
  const read = () => importText(view, view.ui.pasted.text);

  function onPaste(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!isLong(pasted)) return;
    event.preventDefault();
    importText(view, pasted);
  }

  function onInput(event: Event) {
    const { value } = event.target as HTMLTextAreaElement;
    view.setUi({ pasted: { text: value }, refusal: null });
    view.store.state.host.pasteText?.keep(value);
  }

  function onFile(event: Event) {
    const input = event.target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (file) importFile(view, file);
    input.value = "";
  }

  return html`
    <label>${words.text}
      <textarea rows="7" spellcheck="false" placeholder=${held ? words.long(text.length) : "[[-2,-3,3],[-5,-10,1],[10,30,-5]]"}
        .value=${live(held ? "" : text)} @paste=${onPaste}
        @keydown=${(event: KeyboardEvent) => isCtrlEnter(event) && read()}
        @input=${onInput}></textarea>
    </label>
    <div class="fields">
      ${button(words.read, read, { className: "primary" })}
      ${button(words.open, () => root.querySelector<HTMLElement>("[type=file]")?.click())}
      <input type="file" hidden @change=${onFile}>
    </div>
    ${
      reading?.value
        ? html`<p role="alert"><b>${words.confirm}</b> ${reading.value.warnings.map(t.problems.warning).join(" ")}</p>
          <div class="readings">${reading.value.grids.map((grid) => choice(view, grid))}</div>`
        : nothing
    }`;
}

function choice(view: View, grid: FlatGrid) {
  const { rows, cols, cells } = grid;
  const line = (row: number) => {
    const values = [
      ...cells.subarray(row * cols, row * cols + Math.min(cols, PREVIEW.cols)),
      ...(cols > PREVIEW.cols ? ["…"] : []),
    ];
    return html`<tr>${values.map((value) => html`<td>${value}</td>`)}</tr>`;
  };
  return html`<div class="reading">
    <table>${Array.from({ length: Math.min(rows, PREVIEW.rows) }, (_, row) => line(row))}${rows > PREVIEW.rows ? html`<tr><td>⋮</td></tr>` : nothing}</table>
    ${button(view.t.ui.paste.use(rows, cols), () => useReading(view, grid))}
  </div>`;
}
