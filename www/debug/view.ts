// Debug: My code and My table, drawn into an element that a host provides.

import { html, nothing, render } from "lit/html.js";
import { DEBUG_WORDS } from "../locales/debug.js";
import { debuggerModule } from "../wasm/debugger.js";
import { CodePanel } from "./code-panel.js";
import { Context } from "./context.js";
import type { EditorText } from "./draft-records.js";
import type { DebugHost } from "./host.js";
import { choices } from "./pieces.js";
import { TablePanel } from "./table-panel.js";

const PANELS = ["code", "table"] as const;

export interface DebugView {
  /** For when the host's locale or dungeon has changed. */
  draw(): void;
  /** Opens code in the editor, and checks it. */
  check(text: EditorText): void;
  /** Empties the root, and ends every worker, frame, timer and listener. */
  dispose(): void;
}

/** `root` may leave the page and come back, and a check goes on meanwhile. */
export async function createDebug(root: HTMLElement, host: DebugHost): Promise<DebugView> {
  await Promise.all([debuggerModule.load(), DEBUG_WORDS.load(host.locale)]);
  const disposal = new AbortController();
  const context = new Context(host, root, draw, disposal.signal);
  const code = new CodePanel(context, () => show("table"));
  const panels = { code, table: new TablePanel(context, () => code.lastRun) };
  let shown: (typeof PANELS)[number] = "code";

  function show(panel: typeof shown): void {
    shown = panel;
    draw();
  }

  function draw(): void {
    if (disposal.signal.aborted) return;
    const { words } = context;
    render(
      html`<div class="intro">
          <p class="question"><b>${words[shown].question}</b> ${words[shown].invitation}</p>
          ${choices(words.subject, PANELS, (panel) => words[panel].name, shown, show)}
        </div>
        ${panels[shown].view()}`,
      root,
    );
  }

  // The manual promises this class, from before the tab was called Debug.
  root.classList.add("check");
  return {
    draw,
    check(text) {
      show("code");
      code.open(text);
    },
    dispose() {
      disposal.abort();
      render(nothing, root);
    },
  };
}
