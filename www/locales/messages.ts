// The element's words.

import each from "each-locale:element";
import type { element } from "./en/element.js";
import { Translations } from "./translations.js";

/** English sets the shape, so a sentence missing from another language fails the type check. */
export type Messages = typeof element;

export const MESSAGES = new Translations<Messages>(each);
