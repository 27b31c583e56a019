// Putting a link into effect, on the playground and in embed.html alike.

import type { DungeonDpElement } from "../element/element.js";
import type { Locale } from "../locales/locales.js";
import { MESSAGES } from "../locales/messages.js";
import { SITE_WORDS } from "../locales/site.js";
import { chooseCodeLanguage, restoreCamera } from "../model/navigation.js";
import { SETTING_NAMES } from "../model/settings.js";
import type { Store } from "../model/store.js";
import type { Link, SettingTexts } from "./link.js";

/** Goes through the element's properties, so a bad value gets the message that a bad attribute does. */
export function applySettings(element: DungeonDpElement, settings: SettingTexts): void {
  for (const name of SETTING_NAMES) Reflect.set(element, name, settings[name] ?? null);
}

/** What a link says that no attribute can. */
export function applyView(store: Store, { camera, code }: Link): void {
  if (camera) restoreCamera(store, camera);
  if (code) chooseCodeLanguage(store, code);
}

export function faultMessage(fault: NonNullable<Link["fault"]>, locale: Locale): string {
  const words = SITE_WORDS.get(locale).link;
  return typeof fault === "string"
    ? words[fault]
    : words.unreadable(MESSAGES.get(locale).problems.problem(fault));
}
