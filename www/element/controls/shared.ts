// What the controls of several modes share.

import { type Destination, switchTo } from "../../model/navigation.js";
import type { Direction } from "../../wasm/internal.js";
import type { View } from "../view.js";

export const STEERING_KEYS: Record<string, Direction> = { ArrowRight: "right", ArrowDown: "down" };

/** Goes to another mode. The button that did so is gone afterwards, so the focus moves to the new controls. */
export function jumpTo(view: View, destination: Destination): void {
  switchTo(view.store, destination, () => view.focus(".controls .primary"));
}
