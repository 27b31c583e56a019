// The parts of the dialog that several formats share.

import { html } from "lit/html.js";
import { copyButton } from "../../element/copy-button.js";
import { menuField } from "../../element/widgets.js";
import { LOCALE_CODES, LOCALES, type Locale } from "../../locales/locales.js";
import { panelChoices } from "../../site/panel-choices.js";
import { altText } from "./alt-text.js";
import { type Choices, FIGURE_WORDS } from "./choices.js";
import { paintFigure } from "./figure.js";
import type { Picture } from "./pictures.js";
import { svgAddress } from "./svg.js";

export function panelFields(choices: Choices) {
  const { words, offeredPanels, shownPanels } = choices;
  // A panel that this format cannot hold stays chosen for the others.
  const others = choices.panels.filter((panel) => !offeredPanels.includes(panel));
  return panelChoices(words.panels, offeredPanels, [...shownPanels, ...others], (panels) =>
    choices.update({ panels }),
  );
}

export function preview({ style, words }: Choices, picture: Picture) {
  return html`<img class="figure-preview" src=${svgAddress(paintFigure(style, picture))} alt=${words.preview}>`;
}

/** In the figure's language. */
export function altTextOf({ style }: Choices, picture: Picture, animated = false): string {
  return altText(picture, style.t, FIGURE_WORDS.get(style.locale), animated);
}

export function altField(choices: Choices, picture: Picture, animated = false) {
  const text = altTextOf(choices, picture, animated);
  return html`<div class="fields">
    <label>${choices.words.altText}<textarea class="figure-alt" readonly rows="2" .value=${text}></textarea></label>
    ${copyButton(choices.site.t, () => text, ".figure-alt")}
  </div>`;
}

export function localeField(choices: Choices) {
  const names = Object.fromEntries(LOCALE_CODES.map((code) => [code, LOCALES[code].name]));
  const choose = (code: string) => choices.restyle({ locale: code as Locale });
  return menuField<string>(choices.words.language, names, choices.style.locale, choose);
}

export function styleFields(choices: Choices) {
  const { words } = choices;
  const { shade, narrow } = choices.style;
  const layouts = { wide: words.wide, narrow: words.narrow };
  return html`<fieldset class="fields" ?disabled=${!!choices.making}>
    ${menuField(words.layout, layouts, narrow ? "narrow" : "wide", (layout) => choices.restyle({ narrow: layout === "narrow" }))}
    ${localeField(choices)}
    ${menuField(words.theme, { light: words.light, dark: words.dark }, shade, (shade) => choices.restyle({ shade }))}
  </fieldset>`;
}
