// What the dialog offers for each format: its choices, a preview, and the button that saves it.

import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import { copyButton } from "../../element/copy-button.js";
import { saveFile } from "../../element/files.js";
import { button, menuField, option, select } from "../../element/widgets.js";
import { lengthOf, stepOf } from "../../model/selectors.js";
import { png } from "./canvas.js";
import { type Choices, FIGURE_WORDS } from "./choices.js";
import { altField, altTextOf, localeField, panelFields, preview, styleFields } from "./fields.js";
import { paintFigure } from "./figure.js";
import { frameCount, gif, leastStride, MOST_FRAMES } from "./gif.js";
import { latex } from "./latex.js";
import { MOST_CELLS, markdown } from "./table.js";

const PNG_ZOOM = 2;
const SECONDS = [0.1, 0.5, 1, 2, 4];

export function picturePane(choices: Choices) {
  const { style, words, format } = choices;
  const picture = choices.picture();
  async function make() {
    const svg = paintFigure(style, picture, { title: altTextOf(choices, picture) });
    return format === "png" ? await png(svg, PNG_ZOOM) : new Blob([svg], { type: "image/svg+xml" });
  }
  const onSave = () => save(choices, choices.fileName(stepOf(choices.state)), make());
  return html`${panelFields(choices)}${preview(choices, picture)}${altField(choices, picture)}
    <div class="fields">${styleFields(choices)}${button(words.save, onSave, { className: "primary" })}</div>
    ${status(choices)}`;
}

export function animationPane(choices: Choices) {
  const { style, words, range, making } = choices;
  if (!choices.watching) return html`<p>${words.onlyWatch}</p>`;
  const refusal = rangeRefusal(choices);
  const frames = frameCount(range);
  const count = (name: "first" | "last" | "stride") => {
    const onInput = ({ target }: Event) =>
      choices.update({ range: { ...choices.range, [name]: (target as HTMLInputElement).valueAsNumber } });
    return html`<label>${words[name]}<input type="number" min=${name === "stride" ? 1 : 0} max=${lengthOf(choices.state)}
      .value=${guard([], () => range[name] || 0)} @input=${onInput}></label>`;
  };
  const paces = [
    option("", words.readingPace, range.seconds === null),
    ...SECONDS.map((seconds) => option(String(seconds), String(seconds), seconds === range.seconds)),
  ];
  const pace = (seconds: string) =>
    choices.update({ range: { ...choices.range, seconds: Number(seconds) || null } });
  const action = making
    ? button(words.cancel, making.cancel)
    : button(words.save, () => saveAnimation(choices), { className: "primary", disabled: !!refusal });
  const previewed = isStep(choices, range.last) ? range.last : lengthOf(choices.state);
  return html`<fieldset ?disabled=${!!making}>${panelFields(choices)}</fieldset>
    ${guard([style, choices.panels, previewed], () => {
      const picture = choices.picture(previewed);
      return html`${preview(choices, picture)}${altField(choices, picture, true)}`;
    })}
    <fieldset class="fields" ?disabled=${!!making}>
      ${count("first")}${count("last")}${count("stride")}<label>${words.seconds}${select(words.seconds, paces, pace)}</label>
    </fieldset>
    <div class="fields">${styleFields(choices)}${action}</div>
    ${making ? html`<progress aria-label=${words.making} max=${frames} value=${making.done}></progress>` : nothing}
    ${status(choices, refusal ?? (making ? words.making : words.frames(frames, MOST_FRAMES)), !!refusal)}`;
}

export function tablePane(choices: Choices) {
  const { words, site, state, watching } = choices;
  if (state.dungeon.rows * state.dungeon.cols > MOST_CELLS)
    return html`<p>${words.tooManyCells(MOST_CELLS)}</p>`;
  const step = choices.finished ? lengthOf(state) : stepOf(state);
  const write = choices.format === "md" ? markdown : latex;
  const text = write(choices.picture(step), FIGURE_WORDS.get(choices.style.locale).marks);
  const moments = { now: words.asNow, end: words.finished };
  const choose = (moment: string) => choices.update({ finished: moment === "end" });
  return html`${panelFields(choices)}
    <textarea class="figure-text" readonly rows="10" wrap="off" aria-label=${words.preview} .value=${text}></textarea>
    <div class="fields">
      ${watching ? menuField(words.table, moments, choices.finished ? "end" : "now", choose) : nothing}
      ${localeField(choices)}
      ${button(words.save, () => save(choices, choices.fileName(step), new Blob([text])))}
      ${copyButton(site.t, () => text, ".figure-text", "primary")}
    </div>
    ${status(choices)}`;
}

function status(choices: Choices, otherwise = "", wrong = false) {
  return html`<p class="figure-status ${wrong ? "refusal" : "note"}" role="status">${choices.status || otherwise}</p>`;
}

function isStep(choices: Choices, step: number): boolean {
  return Number.isInteger(step) && step >= 0 && step <= lengthOf(choices.state);
}

function rangeRefusal(choices: Choices): string | undefined {
  const { range, words } = choices;
  const { first, last, stride } = range;
  if (!isStep(choices, first) || !isStep(choices, last) || first > last)
    return words.badRange(lengthOf(choices.state));
  if (!Number.isInteger(stride) || stride < 1) return words.badStride;
  if (frameCount(range) > MOST_FRAMES)
    return words.tooManyFrames(frameCount(range), MOST_FRAMES, leastStride(range));
}

function saveAnimation(choices: Choices): void {
  const { style, range } = choices;
  const stop = new AbortController();
  const report = (done: number) => choices.update({ making: { done, cancel: () => stop.abort() } });
  report(0);
  save(
    choices,
    choices.fileName(range.first, range.last),
    gif((step) => choices.picture(step), style, range, stop.signal, report),
  );
}

async function save(choices: Choices, name: string, file: Blob | Promise<Blob>): Promise<void> {
  const { words } = choices;
  try {
    saveFile(name, await file);
    choices.update({ making: null, status: words.saved(name) });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    choices.update({ making: null, status: cancelled ? words.cancelled : words.failed });
  }
}
