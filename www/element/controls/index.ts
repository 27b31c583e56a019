import type { Mode } from "../../model/state.js";
import type { Controls } from "../view.js";
import { compare } from "./compare.js";
import { predict } from "./predict.js";
import { walk } from "./walk.js";
import { watch } from "./watch.js";

export const CONTROLS: Record<Mode, Controls> = { watch, predict, walk, compare };
