// The Embed dialog: it keeps a preview and the snippets in step with the author's choices.

import each from "each-language:embed";
import { saveFile } from "../element/files.js";
import { storeOf } from "../element/stores.js";
import { Translations } from "../locales/translations.js";
import { pause } from "../model/playback.js";
import { adoptStyles } from "../site/adopt-styles.js";
import { applySettings } from "../site/apply-link.js";
import type { Site } from "../site/site.js";
import { type Choices, chosenSettings, initialChoices } from "./choices.js";
import { elementSnippet, frameSnippet, offlinePage } from "./snippets.js";
import styles from "./styles.css";
import { type Embedding, embedView } from "./view.js";

const EMBED_WORDS = new Translations<Embedding["words"]>(each);

adoptStyles(styles);

export async function openEmbed(site: Site): Promise<void> {
  pause(site.store);
  const preview = document.createElement("dungeon-dp");
  preview.dungeon = site.store.state.dungeon.grid();
  await preview.ready;
  // The snippets take their dungeon from the preview, so that an edit made there counts.
  const previewed = storeOf(preview);
  let draw = () => {};

  const embedding: Embedding = {
    site,
    words: await EMBED_WORDS.load(site.language),
    preview,
    choices: initialChoices(site.store),
    snippets: { element: "", frame: "" },
    downloadFailed: false,
    choose,
    download,
  };
  const settings = () => chosenSettings(site.store, embedding.choices);

  async function writeSnippets(): Promise<void> {
    const [{ choices }, { revision }] = [embedding, previewed.state];
    const frame = await frameSnippet(site, previewed, settings());
    if (choices !== embedding.choices || revision !== previewed.state.revision) return;
    embedding.snippets = { element: elementSnippet(previewed, settings()), frame };
    draw();
  }

  function choose(change: Partial<Choices>): Promise<void> {
    embedding.choices = { ...embedding.choices, ...change };
    applySettings(preview, settings());
    draw();
    return writeSnippets();
  }

  async function download(): Promise<void> {
    const page = await offlinePage(site, previewed, settings()).catch(() => undefined);
    if (page) saveFile("dungeon-dp.html", new Blob([page], { type: "text/html" }));
    embedding.downloadFailed = !page;
    draw();
  }

  preview.addEventListener("dungeon-change", writeSnippets);
  await choose({});
  // A second click on the button may have come while this loaded.
  if (document.querySelector("dialog")) return;
  draw = site.dialog(embedding.words.title, () => embedView(embedding));
}
