// embed.html: one element, set up by the link. It reads no storage, which a sandboxed frame lacks.

import "../../element/index.js";
import { storeOf } from "../../element/stores.js";
import { localeOf } from "../../locales/locales.js";
import { applySettings, applyView, faultMessage } from "../../site/apply-link.js";
import { type Link, openLink } from "../../site/link.js";
import { fitToFrame } from "./fit.js";

const main = document.querySelector("main") as HTMLElement;

async function show(): Promise<void> {
  const element = document.createElement("dungeon-dp");
  const loaded = await element.ready.then(
    () => true,
    () => false,
  );
  const link: Link = loaded ? await openLink(location.hash) : { settings: {} };
  const { grid, settings, fault } = link;
  const locale = localeOf(settings.lang ?? navigator.language);
  document.documentElement.lang = locale;
  if (grid) element.dungeon = grid;
  applySettings(element, settings);
  applyView(storeOf(element), link);
  main.replaceChildren(
    ...(fault ? [notice(faultMessage(fault, locale))] : []),
    ...(grid || !fault ? [element] : []),
  );
}

function notice(text: string): HTMLElement {
  const paragraph = Object.assign(document.createElement("p"), { className: "notice", textContent: text });
  paragraph.setAttribute("role", "alert");
  return paragraph;
}

if (parent !== window) fitToFrame(main);
addEventListener("hashchange", show);
show();
