// One recorded run, in an element of its own.

import type { DungeonDpElement } from "../../element/element.js";
import { storeOf } from "../../element/stores.js";
import { showTimeline } from "../../model/navigation.js";
import { pause, seek } from "../../model/playback.js";
import { stepOf } from "../../model/selectors.js";
import type { Rows } from "../../runner/protocol.js";
import type { RunTimeline } from "../../wasm/debugger.js";
import type { Context } from "../context.js";
import { type RunStep, StudentTimeline } from "./run-timeline.js";

export class Player {
  readonly element = document.createElement("dungeon-dp") as DungeonDpElement;
  readonly timeline: StudentTimeline;
  /** Where it opened, and where it is. */
  readonly opening: RunStep;
  now: RunStep;

  constructor(context: Context, grid: Rows, run: RunTimeline, blames: boolean, stepped: () => void) {
    const { element } = this;
    const store = storeOf(element);
    const timeline = new StudentTimeline(context, run, () => store.state.dungeon.rooms(), blames);
    this.timeline = timeline;
    this.opening = this.now = timeline.at(timeline.start);
    Object.assign(element, { readonly: true, panels: "dungeon table explanation controls", dungeon: grid });
    element.ready.then(() => {
      let shown = timeline.start;
      showTimeline(store, timeline, shown);
      store.subscribe(() => {
        if (stepOf(store.state) === shown) return;
        shown = stepOf(store.state);
        this.now = timeline.at(shown);
        stepped();
      });
    });
  }

  returnToFinding(): void {
    seek(storeOf(this.element), this.timeline.start);
  }

  free(): void {
    pause(storeOf(this.element));
    this.timeline.free();
  }
}
