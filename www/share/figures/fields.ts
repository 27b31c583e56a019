// The parts of the dialog that several formats share.

import { html } from "lit/html.js";
import { copyButton } from "../../element/copy-button.js";
import { option, select } from "../../element/widgets.js";
import { LOCALES, type Locale } from "../../locales/locales.js";
import type { Shade } from "../../screen/palette.js";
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
  const field = () => document.querySelector(".figure-alt");
  return html`<div class="fields">
    <label>${choices.words.altText}<textarea class="figure-alt" readonly rows="2" .value=${text}></textarea></label>
    ${copyButton(choices.site.t, () => text, field)}
  </div>`;
}

function field(label: string, options: unknown, choose: (value: string) => void) {
  return html`<label>${label}${select(label, options, choose)}</label>`;
}

export function localeField(choices: Choices) {
  const locales = Object.entries(LOCALES).map(([code, { name }]) =>
    option(code, name, code === choices.style.locale),
  );
  return field(choices.words.language, locales, (code) => choices.restyle({ locale: code as Locale }));
}

export function styleFields(choices: Choices) {
  const { words } = choices;
  const { shade, narrow } = choices.style;
  const themes = (["light", "dark"] as const).map((theme) => option(theme, words[theme], theme === shade));
  const layouts = [option("wide", words.wide, !narrow), option("narrow", words.narrow, narrow)];
  return html`<fieldset class="fields" ?disabled=${!!choices.making}>
    ${field(words.layout, layouts, (layout) => choices.restyle({ narrow: layout === "narrow" }))}
    ${localeField(choices)}
    ${field(words.theme, themes, (theme) => choices.restyle({ shade: theme as Shade }))}
  </fieldset>`;
}
