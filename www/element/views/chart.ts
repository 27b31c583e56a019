// The knight's health, room by room.

import { html, nothing, svg } from "lit/html.js";
import { num } from "../../locales/format.js";
import { shows, type View } from "../view.js";

export interface Curve {
  /** At the start, then after each room. */
  health: readonly number[];
  /** How many points are drawn so far. */
  drawn: number;
  /** The point that is marked as the worst. */
  worst?: number | undefined;
  wrong?: boolean;
  name?: string;
}

const [WIDTH, SIDE, TOP, BOTTOM] = [360, 20, 22, 22];
/** With more points than this, only the first and the worst are labelled. */
const LABELLED = 14;

export function chart(view: View, curves: readonly Curve[], footer: unknown) {
  const { t, store } = view;
  const height = store.state.mode === "watch" && shows(view, "code") ? 150 : 230;
  const words = t.ui.chart;
  const points = store.scene.rows + store.scene.cols;
  const values = curves.flatMap(({ health }) => health);
  const [low, high] = [Math.min(0, ...values), Math.max(1, ...values)];
  const x = (index: number) => SIDE + (index / (points - 1)) * (WIDTH - 2 * SIDE);
  const y = (health: number) => TOP + ((high - health) / (high - low)) * (height - TOP - BOTTOM);
  const labelAll = points <= LABELLED && String(high).length * points <= 44;

  const line = ({ health, drawn, worst, wrong }: Curve) => {
    const stride = Math.ceil(points / WIDTH);
    const shown = [...health.keys()].filter(
      (index) => index < drawn && (index % stride === 0 || index === drawn - 1 || index === worst),
    );
    const dot = (index: number) => {
      const value = health[index] as number;
      // Where two curves are drawn, the lower one is labelled underneath, or not at all if that cannot fit.
      const above = Math.max(...curves.map((other) => other.health[index] ?? value));
      const under = above > value && y(0) - y(value) > 20;
      const crowded = above > value && !under && y(value) - y(above) < 16;
      const anchor = labelAll ? "middle" : x(index) < 60 ? "start" : x(index) > WIDTH - 60 ? "end" : "middle";
      return svg`<circle class=${index === worst ? "worst" : ""} cx=${x(index)} cy=${y(value)} r=${index === worst ? 5.5 : 4}/>
        <text x=${x(index)} y=${y(value) + (under ? 18 : -9)} text-anchor=${anchor}>${crowded ? "" : num(value)}</text>`;
    };
    return svg`<g class=${wrong ? "curve wrong-route" : "curve"}>
      <polyline points=${shown.map((index) => `${x(index).toFixed(1)},${y(health[index] as number).toFixed(1)}`).join(" ")}/>
      ${shown.filter((index) => labelAll || index === worst || (index === 0 && x(worst ?? points) > 70)).map(dot)}</g>`;
  };
  const described = curves.map(({ name, health, drawn }) => {
    const told = drawn > LABELLED ? [health[0], "…", health[drawn - 1]] : health.slice(0, drawn);
    return `${name ?? ""} ${told.join(", ")}`;
  });
  const key = ({ name, wrong }: Curve) =>
    name ? html`<span class=${wrong ? "key wrong-route" : "key"}>${name}</span>` : nothing;
  return html`
    <b>${words.title}</b>
    <svg viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${words.title}: ${described.join("; ")}">
      <path class="zero" d="M0 ${y(0)}H${WIDTH}"/><text class="zero" y=${y(0) + 15}>${words.falls}</text>
      ${curves.map(line)}
    </svg>
    <div class="footer">${curves.map(key)}${footer}</div>`;
}
