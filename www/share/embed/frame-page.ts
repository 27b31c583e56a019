// embed.html: one element, set up by the link. It reads no storage, which a sandboxed frame lacks.

import "../../element/index.js";
import { html, nothing, render } from "lit/html.js";
import { storeOf } from "../../element/stores.js";
import { localeOf } from "../../locales/locales.js";
import { applySettings, applyView, faultMessage } from "../../site/apply-link.js";
import { type Link, openLink } from "../../site/link.js";
import { fitToFrame } from "./fit.js";

const main = document.querySelector("main") as HTMLElement;

async function show(): Promise<void> {
  const element = document.createElement("dungeon-dp");
  const link = await element.ready.then(
    () => openLink(location.hash),
    (): Link => ({ settings: {} }),
  );
  const { grid, settings, fault } = link;
  const locale = localeOf(settings.lang ?? navigator.language);
  document.documentElement.lang = locale;
  if (grid) element.dungeon = grid;
  applySettings(element, settings);
  applyView(storeOf(element), link);
  const notice = fault ? html`<p class="notice" role="alert">${faultMessage(fault, locale)}</p>` : nothing;
  render([notice, grid || !fault ? element : nothing], main);
}

if (parent !== window) fitToFrame(main);
addEventListener("hashchange", show);
show();
