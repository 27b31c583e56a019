// The menu of the student's earlier code.

import { html, nothing } from "lit/html.js";
import { option, select } from "../element/widgets.js";
import type { Context } from "./context.js";
import { type Draft, newest, type Version } from "./draft-records.js";
import { MOST_VERSIONS } from "./drafts.js";
import type { Editor } from "./editor.js";
import { nameOf } from "./languages.js";

export function draftsMenu(context: Context, editor: Editor) {
  const { all, bookmark } = editor.drafts;
  if (all.length === 0) return nothing;
  const words = context.words.code.drafts;
  const format = new Intl.DateTimeFormat(context.host.locale, { dateStyle: "medium", timeStyle: "medium" });
  const label = (key: string, { at, code }: Version) =>
    words.version(
      at ? format.format(at) : null,
      code.trimEnd().split("\n").length,
      key === bookmark?.key && at === bookmark.at,
    );
  const group = (draft: Draft) =>
    html`<optgroup label=${nameOf(newest(draft).language, context.words.code)}>
      ${draft.versions.toReversed().map((version) => option(`${draft.key} ${version.at}`, label(draft.key, version), false))}
    </optgroup>`;

  function choose(value: string): void {
    const [key = "", at] = value.split(" ");
    const version = all.find((draft) => draft.key === key)?.versions.find((other) => other.at === Number(at));
    if (version) editor.reopen(key, version);
    else if (value === "delete" && confirm(words.confirm)) editor.deleteDraft();
    else context.drawSoon();
  }

  const options = html`${option("", words.short, true)} ${all.map(group)}
    ${bookmark ? option("delete", words.delete, false) : nothing}
    <option disabled>${words.limit(MOST_VERSIONS)}</option>`;
  return select(words.name, options, choose, "drafts");
}
