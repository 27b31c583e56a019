import { methods } from "./methods.js";
import { problems } from "./problems.js";
import { steps } from "./steps.js";
import { compare, predict, slips, walk } from "./tutor.js";
import { ui } from "./ui.js";

export const en = { ui, methods, steps, predict, slips, walk, compare, problems };
