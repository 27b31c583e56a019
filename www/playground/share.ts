import { html } from "lit/html.js";
import { copyText, saveFile } from "../element/files.js";
import { button } from "../element/widgets.js";
import { dungeonFields, sharedSettings, writeLink } from "../site/link.js";
import type { Site } from "../site/site.js";

export async function share(site: Site): Promise<void> {
  const { store, t } = site;
  const words = site.words.share;
  const dungeon = await dungeonFields(store.state.dungeon);
  if (dungeon === undefined) {
    const save = () => saveFile("dungeon.json", new Blob([store.state.dungeon.write("json")]));
    site.dialog(
      words.title,
      () => html`<p>${words.tooLarge}</p>${button(t.ui.copy.save, save, { className: "primary" })}`,
    );
    return;
  }
  const link = new URL(writeLink(dungeon, sharedSettings(store.state)), location.href).href;
  const copied = await copyText(link);
  const selectAll = (event: Event) => (event.target as HTMLTextAreaElement).select();
  site.dialog(
    words.title,
    () =>
      html`<label>${copied ? words.copied : words.copyByHand}<textarea readonly rows="3" .value=${link} @focus=${selectAll}></textarea></label>`,
  );
}
