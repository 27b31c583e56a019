import { html, nothing } from "lit/html.js";
import { button } from "../element/widgets.js";
import type { Site, SiteNotice } from "../site/site.js";
import { header } from "./header.js";

export function page(site: Site) {
  const { words } = site;
  return html`${header(site)}
    <main>
      ${site.notice ? notice(site, site.notice) : nothing}
      <div ?hidden=${site.checking}>
        <p class="question">${words.rules} <b>${words.question}</b></p>
        ${site.element}
      </div>
      ${site.checking ? checkTab(site) : nothing}
    </main>`;
}

let drawCheck: (() => unknown) | undefined;

function checkTab(site: Site) {
  if (drawCheck) return drawCheck();
  drawCheck = () => nothing;
  site.load(import("../check/tab.js").then(({ createTab }) => createTab(site))).then((draw) => {
    if (draw) drawCheck = draw;
    site.draw();
  });
}

function notice(site: Site, { say, alert, action }: SiteNotice) {
  return html`<div class=${alert ? "notice" : "notice calm"} role=${alert ? "alert" : "status"}>
    <span>${say()}</span>${action ? button(action.label(), action.run) : nothing}
    ${button(site.t.ui.close, () => site.notify(null), { icon: "close" })}
  </div>`;
}
