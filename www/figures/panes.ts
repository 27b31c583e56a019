// What the dialog offers for each format: its choices, a preview, and the button that saves it.

import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import { saveFile } from "../element/transfer.js";
import { copyButton } from "../element/views/copy-button.js";
import { spoken } from "../element/views/explanation.js";
import { button, option, select } from "../element/widgets.js";
import type { Language } from "../locales/index.js";
import { png } from "./canvas.js";
import { drawFigure } from "./figure.js";
import { frameCount, gif, leastStride, MOST_FRAMES } from "./gif.js";
import type { Session } from "./session.js";
import { type Still, stillAt, stillNow } from "./still.js";
import { svgAddress } from "./svg.js";
import { latex, MOST_CELLS, markdown } from "./table.js";

const PNG_ZOOM = 2;
const SECONDS = [0.1, 0.5, 1, 2, 4];
const LANGUAGES: Record<Language, string> = { en: "English", "zh-Hans": "中文" };

export function picturePane(session: Session) {
  const { studio, words, format } = session;
  const still = stillNow(studio);
  async function make() {
    const svg = drawFigure(studio, still);
    return format === "png" ? await png(svg, PNG_ZOOM) : new Blob([svg], { type: "image/svg+xml" });
  }
  const onSave = () => save(session, session.fileName(studio.store.step), make());
  return html`${preview(session, still)}
    <div class="fields">${styleFields(session)}${button(words.save, onSave, { className: "primary" })}</div>
    ${status(session)}`;
}

export function animationPane(session: Session) {
  const { studio, words, reel, making } = session;
  if (!session.watching) return html`<p>${words.onlyWatch}</p>`;
  const complaint = reelComplaint(session);
  const frames = frameCount(reel);
  const count = (name: "first" | "last" | "stride") => {
    const onInput = ({ target }: Event) =>
      session.update({ reel: { ...session.reel, [name]: (target as HTMLInputElement).valueAsNumber } });
    return html`<label>${words[name]}<input type="number" min=${name === "stride" ? 1 : 0} max=${studio.store.length}
      .value=${guard([], () => reel[name] || 0)} @input=${onInput}></label>`;
  };
  const paces = SECONDS.map((seconds) => option(String(seconds), String(seconds), seconds === reel.seconds));
  const pace = (seconds: string) => session.update({ reel: { ...session.reel, seconds: Number(seconds) } });
  const action = making
    ? button(words.cancel, making.cancel)
    : button(words.save, () => saveAnimation(session), { className: "primary", disabled: !!complaint });
  const previewed = isStep(session, reel.last) ? reel.last : studio.store.length;
  return html`${guard([studio, previewed], () => preview(session, stillAt(studio, previewed)))}
    <fieldset class="fields" ?disabled=${!!making}>
      ${count("first")}${count("last")}${count("stride")}<label>${words.seconds}${select(words.seconds, paces, pace)}</label>
    </fieldset>
    <div class="fields">${styleFields(session)}${action}</div>
    ${making ? html`<progress aria-label=${words.making} max=${frames} value=${making.done}></progress>` : nothing}
    ${status(session, complaint ?? (making ? words.making : words.frames(frames, MOST_FRAMES)), !!complaint)}`;
}

export function tablePane(session: Session) {
  const { studio, words, site, watching } = session;
  const { store } = studio;
  if (store.scene.rows * store.scene.cols > MOST_CELLS) return html`<p>${words.tooManyCells(MOST_CELLS)}</p>`;
  const step = session.finished ? store.length : store.step;
  const write = session.format === "md" ? markdown : latex;
  const text = write(store, watching ? stillAt(studio, step) : stillNow(studio));
  const moments = [
    option("end", words.finished, session.finished),
    option("now", words.asNow, !session.finished),
  ];
  const choose = (moment: string) => session.update({ finished: moment === "end" });
  return html`<textarea class="figure-text" readonly rows="10" wrap="off" aria-label=${words.preview} .value=${text}></textarea>
    <div class="fields">
      ${watching ? html`<label>${words.table}${select(words.table, moments, choose)}</label>` : nothing}
      ${button(words.save, () => save(session, session.fileName(step), new Blob([text])))}
      ${copyButton(
        site.t,
        () => text,
        () => document.querySelector(".figure-text"),
        "primary",
      )}
    </div>
    ${status(session)}`;
}

function preview({ studio, words }: Session, still: Still) {
  const address = svgAddress(drawFigure(studio, still));
  return html`<img class="figure-preview" src=${address} alt="${words.preview}: ${spoken(still.narration)}">`;
}

function styleFields(session: Session) {
  const { words } = session;
  const { language, dark } = session.studio;
  const languages = Object.entries(LANGUAGES).map(([code, name]) => option(code, name, code === language));
  const themes = [option("light", words.light, !dark), option("dark", words.dark, dark)];
  return html`<fieldset class="fields" ?disabled=${!!session.making}>
    <label>${words.language}${select(words.language, languages, (code) => session.restyle(code as Language, dark))}</label>
    <label>${words.theme}${select(words.theme, themes, (theme) => session.restyle(language, theme === "dark"))}</label>
  </fieldset>`;
}

function status(session: Session, otherwise = "", wrong = false) {
  return html`<p class="figure-status ${wrong ? "complaint" : "note"}" role="status">${session.status || otherwise}</p>`;
}

function isStep({ studio }: Session, step: number): boolean {
  return Number.isInteger(step) && step >= 0 && step <= studio.store.length;
}

function reelComplaint(session: Session): string | undefined {
  const { reel, words, studio } = session;
  const { first, last, stride } = reel;
  if (!isStep(session, first) || !isStep(session, last) || first > last)
    return words.badRange(studio.store.length);
  if (!Number.isInteger(stride) || stride < 1) return words.badStride;
  if (frameCount(reel) > MOST_FRAMES)
    return words.tooManyFrames(frameCount(reel), MOST_FRAMES, leastStride(reel));
}

function saveAnimation(session: Session): void {
  const { studio, reel } = session;
  const stop = new AbortController();
  const report = (done: number) => session.update({ making: { done, cancel: () => stop.abort() } });
  report(0);
  save(session, session.fileName(reel.first, reel.last), gif(studio, reel, stop.signal, report));
}

async function save(session: Session, name: string, file: Blob | Promise<Blob>): Promise<void> {
  const { words } = session;
  try {
    saveFile(name, await file);
    session.update({ making: null, status: words.saved(name) });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    session.update({ making: null, status: cancelled ? words.cancelled : words.failed });
  }
}
