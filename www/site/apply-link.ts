// Putting a link into effect, on the playground and in embed.html alike.

import type { DungeonDpElement } from "../element/element.js";
import type { Language } from "../locales/languages.js";
import { MESSAGES } from "../locales/messages.js";
import { SITE_WORDS } from "../locales/site.js";
import { SETTING_NAMES } from "../model/settings.js";
import type { Link, SettingTexts } from "./link.js";

/** Goes through the element's properties, so a bad value gets the message that a bad attribute does. */
export function applySettings(element: DungeonDpElement, settings: SettingTexts): void {
  for (const name of SETTING_NAMES) Reflect.set(element, name, settings[name] ?? null);
}

export function faultMessage(fault: NonNullable<Link["fault"]>, language: Language): string {
  const words = SITE_WORDS.get(language).link;
  return typeof fault === "string"
    ? words[fault]
    : words.unreadable(MESSAGES.get(language).problems.problem(fault));
}
