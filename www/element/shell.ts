// The cards that hold a mode's screen, less the panels that the author left out.

import { html, nothing } from "lit/html.js";
import { redo, undo } from "../model/editing.js";
import { togglePlay } from "../model/playback.js";
import { stage } from "./board/stage.js";
import { dialog } from "./dialogs/index.js";
import { onDragOver, onDrop, onPaste } from "./import.js";
import { compare } from "./modes/compare.js";
import { predict } from "./modes/predict.js";
import { walk } from "./modes/walk.js";
import { watch } from "./modes/watch.js";
import { type Screen, shows, type View } from "./view.js";
import { explanation, spoken } from "./views/explanation.js";
import { dungeonTools, methodPicker } from "./views/toolbar.js";
import { button, classes } from "./widgets.js";

const MODES = { watch, predict, walk, compare };

export function shell(view: View) {
  const { store, t } = view;
  const { mode, busy } = store.state;
  const screen = MODES[mode](view);
  const panel = (name: "controls" | "code" | "chart") => (shows(view, name) ? screen[name] : undefined);
  const [controls, code, chart] = [panel("controls"), panel("code"), panel("chart")];
  const explains = shows(view, "explanation");
  const picker = mode !== "walk" && !code;
  const toolbar = shows(view, "toolbar") && (picker || !store.state.readonly);
  const main = toolbar || explains || controls || shows(view, "dungeon") || shows(view, "table");
  if (!store.state.playing) view.afterDraw(() => announce(view, screen));
  return html`
    <div class=${classes("cards", mode, main && (code || chart) && "split")} tabindex="-1" aria-busy=${busy}
      @keydown=${(event: KeyboardEvent) => onKey(view, screen, event)} @paste=${(event: ClipboardEvent) => onPaste(view, event)}
      @dragover=${(event: DragEvent) => onDragOver(view, event)} @drop=${(event: DragEvent) => onDrop(view, event)}>
      <div class="card main" part="card" ?hidden=${!main}>
        <div class="gauge"></div>
        ${toolbar ? html`<div class="toolbar" part="toolbar">${dungeonTools(view)}${picker ? methodPicker(view) : nothing}</div>` : nothing}
        ${stage(view, screen)}
        ${explains ? explanationPanel(view, screen) : nothing}
        ${controls ? html`<div class="controls" part="controls">${controls}</div>` : lonePause(view)}
      </div>
      <div class="card side" part="card" ?hidden=${!code && !chart}>
        ${code ? html`<div class="code" part="code">${code}</div>` : nothing}
        ${chart ? html`<div class="chart" part="chart">${chart}</div>` : nothing}
      </div>
      ${busy ? html`<div class="busy" role="progressbar" aria-label=${t.ui.working}></div>` : nothing}
      <div class="unseen announcer" role="status"></div>
      ${dialog(view)}
    </div>`;
}

/** Whatever moves by itself can be paused, even where the author hid the controls. */
function lonePause({ store, t }: View) {
  const { mode, autoplay, playing } = store.state;
  if (mode !== "watch" || !(autoplay || playing)) return nothing;
  const action = playing ? "pause" : "play";
  return button(t.ui.controls[action], () => togglePlay(store), { icon: action, className: "lone-pause" });
}

function explanationPanel({ t }: View, { narration, reply }: Screen) {
  return html`<div class="explanation" part="explanation" role="group" tabindex="0" aria-label=${t.ui.controls.explanation}>
    ${explanation(narration)}${reply ? html`<p class=${reply.wrong ? "reply wrong" : "reply right"}>${reply.text}</p>` : nothing}
  </div>`;
}

/** Not called during play, which would flood a screen reader. */
function announce({ root }: View, { narration, reply }: Screen): void {
  const announcer = root.querySelector(".announcer");
  const text = `${reply?.text ?? ""} ${spoken(narration)}`;
  if (announcer && announcer.textContent !== text) announcer.textContent = text;
}

function onKey(view: View, screen: Screen, event: KeyboardEvent): void {
  const { store, scratch } = view;
  const target = event.target as Element;
  if (event.defaultPrevented || event.isComposing || event.altKey || scratch.dialog || scratch.draft) return;
  // A field keeps its keys, but a room that is only selected is not a field yet.
  const inField = target.matches("input:not(.cell input, [type=range]), select");
  if (event.ctrlKey || event.metaKey) {
    const action = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
    if (!action || inField || store.state.readonly) return;
    event.preventDefault();
    action(store);
    return;
  }
  const ownKey = event.key === " " ? target.matches("button") : target.matches("[type=range], pre");
  if (!inField && !ownKey && screen.onKey?.(event)) event.preventDefault();
}
