// embed.html: one element, set up by the link. It reads no storage, which a sandboxed frame lacks.

import "../element/index.js";
import { languageOf } from "../locales/languages.js";
import { applySettings, faultMessage } from "../site/apply-link.js";
import { type Link, openLink } from "../site/link.js";

async function show(): Promise<void> {
  const element = document.createElement("dungeon-dp");
  const loaded = await element.ready.then(
    () => true,
    () => false,
  );
  const { grid, settings, fault } = loaded ? await openLink(location.hash) : ({ settings: {} } as Link);
  const language = languageOf(settings.lang ?? navigator.language);
  document.documentElement.lang = language;
  if (grid) element.dungeon = grid;
  applySettings(element, settings);
  const notice =
    fault &&
    Object.assign(document.createElement("p"), {
      className: "notice",
      role: "alert",
      textContent: faultMessage(fault, language),
    });
  document
    .querySelector("main")
    ?.replaceChildren(...(notice ? [notice] : []), ...(grid || !fault ? [element] : []));
}

addEventListener("hashchange", show);
show();
