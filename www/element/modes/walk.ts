// Walk: the student picks a start health and steers.

import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import type { Direction, Layer, Position, Walk } from "../../engine/internal.js";
import { num } from "../../locales/format.js";
import { readSetting } from "../../model/settings.js";
import { samePlace } from "../../model/state.js";
import { neighbour, retrace, steer, stepBack } from "../../model/tutoring.js";
import { focusCursor } from "../board/context.js";
import { dungeonBoard, type Screen, shows, type View } from "../view.js";
import { chart } from "../views/chart.js";
import { button, vars } from "../widgets.js";

export const STEERING: Record<string, Direction> = { ArrowRight: "right", ArrowDown: "down" };
const BACKWARD = ["ArrowLeft", "ArrowUp", "Backspace"];

export function walk(view: View): Screen {
  const { store, t } = view;
  const { walk, startHealth } = store;
  const here = walk.rooms.at(-1) as Position;
  const dead = walk.fate === "dead";
  const narration = {
    headline: t.walk.headline(walk),
    sentence: t.walk.sentence(walk, startHealth === store.scene.minHealth()),
  };
  const reach: Layer = { kind: "reach", amount: startHealth };
  const [title, note] = t.walk.board;

  function choose(at: Position) {
    const way = walk.exits.find((way) => samePlace(neighbour(here, way), at));
    const passed = walk.rooms.findIndex((room) => samePlace(room, at));
    if (way) steer(store, way);
    else if (passed >= 0) retrace(store, store.state.moves.slice(0, passed));
  }

  function onKey({ key, target }: KeyboardEvent) {
    if (STEERING[key]) steer(store, STEERING[key]);
    else if (BACKWARD.includes(key)) stepBack(store);
    else return false;
    if (target instanceof Element && target.closest("[data-board=dungeon]")) focusCursor(view, "dungeon");
    return true;
  }

  const marks = {
    route: walk.rooms,
    wrongRoute: dead,
    knight: here,
    fallen: dead,
    alarm: dead ? walk.lost?.at : undefined,
  };
  return {
    boards: [
      dungeonBoard(view, { ...marks, shade: reach, choose }),
      { id: "table", panel: "table", title, note, layer: reach },
    ],
    current: here,
    strip: html`${healthBar(view, walk)}${shows(view, "table") ? shadeKey(view) : nothing}`,
    narration,
    controls: controls(view, walk),
    chart: chart(
      view,
      [
        {
          health: walk.health,
          drawn: walk.health.length,
          worst: dead ? walk.rooms.length : undefined,
          wrong: dead,
        },
      ],
      nothing,
    ),
    onKey,
  };
}

function healthBar({ t }: View, { health }: Walk) {
  const [now, most] = [health.at(-1) as number, Math.max(...health)];
  return html`<span class="health">
    <b>${t.walk.health}</b>
    <span class="meter" role="meter" aria-label=${t.walk.health} aria-valuemin="0" aria-valuemax=${most}
      aria-valuenow=${Math.max(0, now)} ${vars({ filled: Math.max(0, now) / most })}></span>
    <b class="reading">${num(now)}</b>
  </span>`;
}

function shadeKey({ t }: View) {
  const keys = Object.entries(t.walk.legend).map(
    ([look, label]) => html`<span class="key"><span class="swatch ${look}"></span>${label}</span>`,
  );
  return html`<span class="note shades">${keys}</span>`;
}

function controls({ store, t }: View, { exits, rooms }: Walk) {
  const { startHealth } = store;
  const setHealth = (event: Event) => {
    const health = readSetting("health", (event.target as HTMLInputElement).value);
    if (health) store.update({ health });
  };
  const go = (way: Direction) =>
    button(t.ui.controls[way], () => steer(store, way), {
      className: "primary",
      disabled: !exits.includes(way),
    });
  return html`
    ${go("right")}${go("down")}
    ${button(t.walk.back, () => stepBack(store), { icon: "undo", disabled: rooms.length < 2 })}
    ${button(t.walk.restart, () => retrace(store, []), { icon: "start", disabled: rooms.length < 2 })}
    <div class="scrub">
      <span aria-hidden="true">${t.walk.startHealth}</span>
      <input type="range" aria-label=${t.walk.startHealth} min="1" max=${2 * store.scene.ampleHealth()} .value=${live(String(startHealth))}
        ${vars({ filled: (startHealth - 1) / (2 * store.scene.ampleHealth() - 1) })} @input=${setHealth}>
      <input type="number" aria-label=${t.walk.startHealth} min="1" .value=${String(startHealth)} @input=${setHealth}
        ${vars({ digits: String(startHealth).length })} @change=${(event: Event) => (event.target as HTMLInputElement).reportValidity()}>
    </div>`;
}
