// How the student's code is stored in this browser. docs/links.md describes the records.

import { EDITOR_LANGUAGES, type EditorLanguage } from "../runner/languages/index.js";

const PREFIX = "dungeon-dp:";
const ENTRY = `${PREFIX}code:`;
/** The first format had one draft for each language. Those are read where they are, and never written. */
const FIRST_FORMAT = `${PREFIX}draft:`;
const SETTINGS = `${PREFIX}check`;
const PLACE = `${PREFIX}code-place`;

export interface Version {
  language: EditorLanguage;
  code: string;
  /** When it was last changed, in ms since 1970. It is 0 in the first format, and differs within an entry. */
  at: number;
}

/** One piece of work. Its versions run from the oldest to the newest. */
export interface Entry {
  key: string;
  versions: Version[];
}

/** The version that a tab shows, and whether the tab itself began that entry. */
export interface Place {
  key: string;
  at: number;
  own: boolean;
}

export type StorageTrouble = "blocked" | "full";

/** Touching storage throws where it is blocked. */
function read(storage: () => Storage, key: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(storage().getItem(key) ?? "{}"));
  } catch {
    return {};
  }
}

function write(storage: () => Storage, key: string, record: object | null): StorageTrouble | undefined {
  try {
    if (record) storage().setItem(key, JSON.stringify(record));
    else storage().removeItem(key);
    return undefined;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
  }
}

const local = () => localStorage;
const session = () => sessionStorage;

function isLanguage(language: unknown): language is EditorLanguage {
  return EDITOR_LANGUAGES.some((known) => known === language);
}

function isVersion(version: Partial<Record<keyof Version, unknown>> | null): version is Version {
  return isLanguage(version?.language) && typeof version.code === "string" && typeof version.at === "number";
}

export function readEntry(key: string): Entry | undefined {
  const { v, code, versions } = read(local, key);
  const first = v === 1 &&
    key.startsWith(FIRST_FORMAT) && [{ language: key.slice(FIRST_FORMAT.length), code, at: 0 }];
  const stored = first || (v === 2 && key.startsWith(ENTRY) && versions);
  const sound = Array.isArray(stored) ? stored.filter(isVersion) : [];
  return sound.length > 0 ? { key, versions: sound } : undefined;
}

/** The entry changed last comes first. */
export function readEntries(): Entry[] {
  try {
    const keys = Object.keys(localStorage).filter(
      (key) => key.startsWith(ENTRY) || key.startsWith(FIRST_FORMAT),
    );
    return keys
      .sort()
      .flatMap((key) => readEntry(key) ?? [])
      .sort((a, b) => newest(b).at - newest(a).at);
  } catch {
    return [];
  }
}

export function newest({ versions }: Entry): Version {
  return versions.at(-1) as Version;
}

export function newKey(): string {
  return `${ENTRY}${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
}

export function writeEntry({ key, versions }: Entry): StorageTrouble | undefined {
  return write(local, key, { v: 2, versions });
}

export function deleteEntry(key: string): void {
  write(local, key, null);
}

export function readLanguage(): EditorLanguage {
  const { v, language } = read(local, SETTINGS);
  return v === 1 && isLanguage(language) ? language : "python";
}

export function writeLanguage(language: EditorLanguage): void {
  write(local, SETTINGS, { language, v: 1 });
}

export function readPlace(): Place | undefined {
  const { key, at, own } = read(session, PLACE);
  return typeof key === "string" && typeof at === "number" ? { key, at, own: own === true } : undefined;
}

export function writePlace(place: Place | undefined): void {
  write(session, PLACE, place ?? null);
}
