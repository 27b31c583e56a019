// The Debug tab. Nothing in this folder is fetched until the tab is first opened.

import { html, render } from "lit/html.js";
import { DEBUG_WORDS } from "../locales/debug.js";
import type { CodeLanguage } from "../model/listings.js";
import { adoptStyles } from "../site/adopt-styles.js";
import type { Site } from "../site/site.js";
import { debuggerModule } from "../wasm/debugger.js";
import { CodePanel } from "./code-panel.js";
import { Context } from "./context.js";
import styles from "./debug.css";
import { choices } from "./pieces.js";
import { TablePanel } from "./table-panel.js";

const PANELS = ["code", "table"] as const;

const LISTING_LANGUAGES = {
  py: "python",
  js: "javascript",
  java: "java",
  cpp: "cpp",
  go: "go",
  rs: null,
} as const;

export interface DebugTab {
  /** Its node is always the same, so a run outlives a visit to Watch. */
  draw(): Node;
  /** Opens one of Watch's listings in the editor, and runs it. */
  run(listing: { language: CodeLanguage; code: string }): void;
}

export async function createTab(site: Site): Promise<DebugTab> {
  await Promise.all([debuggerModule.load(), site.use(DEBUG_WORDS)]);
  adoptStyles(styles);

  const root = Object.assign(document.createElement("div"), { className: "check" });
  const context = new Context(site, draw);
  const code = new CodePanel(context, () => show("table"));
  const panels = { code, table: new TablePanel(context, () => code.lastRun) };
  let shown: (typeof PANELS)[number] = "code";

  function show(panel: typeof shown): void {
    shown = panel;
    draw();
  }

  function draw(): Node {
    const { words } = context;
    render(
      html`<div class="intro">
          <p class="question"><b>${words[shown].question}</b> ${words[shown].invitation}</p>
          ${choices(words.subject, PANELS, (panel) => words[panel].name, shown, show)}
        </div>
        ${panels[shown].view()}`,
      root,
    );
    return root;
  }

  function run(listing: Parameters<DebugTab["run"]>[0]): void {
    const language = LISTING_LANGUAGES[listing.language];
    show("code");
    if (language) code.open({ language, code: listing.code });
  }

  return { draw, run };
}
