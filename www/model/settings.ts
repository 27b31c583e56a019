// Settings as text: one grammar for attributes and links.

import { type Method, methodInfos } from "../wasm/internal.js";
import { DEFAULTS, END, MODES, PANELS, type Panel, type Settings, THEMES } from "./state.js";

export type SettingName = keyof Settings;

interface Grammar<T> {
  /** `undefined` if the text is not valid. */
  read(text: string): T | undefined;
  /** Valid texts, for an error message. */
  examples(): string;
}

function oneOf<T extends string>(options: () => readonly T[]): Grammar<T> {
  return {
    read: (text) => options().find((option) => option === text),
    examples: () => options().join(", "),
  };
}

function count(text: string): number | undefined {
  return /^\d{1,15}$/.test(text) ? Number(text) : undefined;
}

function step(text: string): number | undefined {
  return text === "end" ? END : count(text);
}

/** A far lower speed would overflow the timer, which then fires at once. */
const SLOWEST = 0.001;

/** As in HTML, a flag is on whatever its value. */
const FLAG: Grammar<boolean> = { read: () => true, examples: () => "" };

const GRAMMARS: { [Name in SettingName]: Grammar<Settings[Name]> } = {
  mode: oneOf(() => MODES),
  method: oneOf((): Method[] => methodInfos().map(({ method }) => method)),
  theme: oneOf(() => THEMES),
  autoplay: FLAG,
  loop: FLAG,
  readonly: FLAG,
  step: { read: step, examples: () => "0, 5, end" },
  health: { read: (text) => count(text) || undefined, examples: () => "1, 7" },
  speed: {
    read: (text) => (Number(text) >= SLOWEST && Number.isFinite(Number(text)) ? Number(text) : undefined),
    examples: () => "0.5, 1, 2",
  },
  range: {
    read(text) {
      const [, from = "", to = ""] = /^(\w+)\s*-\s*(\w+)$/.exec(text) ?? [];
      const [first, last] = [count(from), step(to)];
      return first !== undefined && last !== undefined && first <= last ? [first, last] : undefined;
    },
    examples: () => "3-7, 9-end",
  },
  panels: {
    read(text) {
      const names = text.split(/[\s,]+/);
      return names.every((name) => PANELS.includes(name as Panel)) ? (names as Panel[]) : undefined;
    },
    examples: () => PANELS.join(" "),
  },
};

export const SETTING_NAMES = Object.keys(DEFAULTS) as SettingName[];

export function isFlag(name: SettingName): boolean {
  return GRAMMARS[name] === FLAG;
}

/** The default where there is no text, and `undefined` where it is not valid. */
export function readSetting<Name extends SettingName>(
  name: Name,
  text: string | null,
): Settings[Name] | undefined {
  const absent = text === null || (text.trim() === "" && !isFlag(name));
  return absent ? DEFAULTS[name] : GRAMMARS[name].read(text.trim());
}

/** The text that reads back as `value`; `null` for none. */
export function writeSetting(name: SettingName, value: unknown): string | null {
  if (isFlag(name)) return value || value === "" ? "" : null;
  if (value === null || value === undefined) return null;
  const words = [value].flat().map((part) => (part === END ? "end" : String(part)));
  return words.join(name === "range" ? "-" : " ");
}

export function settingExamples(name: SettingName): string {
  return GRAMMARS[name].examples();
}
