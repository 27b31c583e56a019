import { methods } from "./methods.js";
import { problems } from "./problems.js";
import { reasons } from "./reasons.js";
import { compare, predict, slips, walk } from "./tutor.js";
import { ui } from "./ui.js";

export const element = { ui, methods, reasons, predict, slips, walk, compare, problems };
