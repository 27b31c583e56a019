// The menu of the student's earlier code.

import { html, nothing } from "lit/html.js";
import { option, select } from "../element/widgets.js";
import { nameOf } from "../runner/languages/index.js";
import type { Context } from "./context.js";
import { type Entry, newest, type Version } from "./draft-records.js";
import { MOST_VERSIONS } from "./drafts.js";
import type { Editor } from "./editor.js";

export function draftsMenu({ words: { code: all }, language: locale }: Context, editor: Editor) {
  const { entries, place } = editor.drafts;
  if (entries.length === 0) return nothing;
  const words = all.drafts;
  const format = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "medium" });
  const label = (key: string, { at, code }: Version) =>
    words.version(
      at ? format.format(at) : null,
      code.trimEnd().split("\n").length,
      key === place?.key && at === place.at,
    );
  const group = (entry: Entry) =>
    html`<optgroup label=${nameOf(newest(entry).language, all)}>
      ${[...entry.versions].reverse().map((version) => option(`${entry.key} ${version.at}`, label(entry.key, version), false))}
    </optgroup>`;

  function choose(value: string): void {
    const [key = "", at] = value.split(" ");
    const version = entries
      .find((entry) => entry.key === key)
      ?.versions.find((other) => other.at === Number(at));
    if (version) editor.reopen(key, version);
    else if (value === "delete" && confirm(words.confirm)) editor.deleteDraft();
    else editor.changed();
  }

  const options = html`${option("", words.short, true)} ${entries.map(group)}
    ${place ? option("delete", words.delete, false) : nothing}
    <option disabled>${words.limit(MOST_VERSIONS)}</option>`;
  return select(words.name, options, choose, "drafts");
}
