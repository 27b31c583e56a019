// The figure dialog, which the playground loads on demand.

// Sharing all of the page's modules keeps them in one file, which compresses better than two.
import "../site/main.js";
import { html } from "lit/html.js";
import { adoptStyles } from "../site/adopt-styles.js";
import type { Site } from "../site/site.js";
import styles from "./dialog.css";
import { animationPane, picturePane, tablePane } from "./panes.js";
import { FORMATS, type Format, Session } from "./session.js";

const PANES = { svg: picturePane, png: picturePane, gif: animationPane, md: tablePane, tex: tablePane };

adoptStyles(styles);

export function openFigures(site: Site): void {
  site.store.update({ playing: false, inspected: null });
  const session = new Session(site);
  session.draw = site.dialog(
    session.words.title,
    () => content(session),
    () => session.making?.cancel(),
  );
}

function content(session: Session) {
  const { site, words, format } = session;
  const { mode } = site.store.state;
  const choice = ([name, label]: [string, string]) =>
    html`<label><input type="radio" name="format" .checked=${name === format}
      @change=${() => session.update({ format: name as Format })}>${label}</label>`;
  return html`
    <fieldset class="figure-formats" aria-label=${words.format} ?disabled=${!!session.making}>
      ${Object.entries(FORMATS).map(choice)}
    </fieldset>
    <p class="note">${site.checking ? words.fromTab(site.words.tabs[mode]) : ""}${words.shows[mode]} ${words.formats[format]}</p>
    ${PANES[format](session)}`;
}
